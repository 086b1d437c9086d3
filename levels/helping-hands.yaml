format: 1
name: Black ice
tip: Paws grip ink, but ink slides on ice. Hook a carpet over the crest.
goal: reach
countdown: 12
ink: 720
stars: [620, 540]
dogs:
  - kind: walker
    at: [160, 564]
terrain:
  - polygon: [[0, 320], [64, 384], [64, 608], [256, 608], [256, 704], [0, 704]]
  - kind: ice
    polygon: [[256, 608], [608, 608], [928, 416], [944, 544], [944, 704], [256, 704]]
  - polygon: [[944, 544], [1184, 544], [1216, 320], [1280, 256], [1280, 704], [944, 704]]
hives:
  - at: [240, 160]
    bees: 10
    opens: 6
props:
  - kind: bone
    at: [1104, 512]
solution: [[600, 592], [936, 368], [984, 464]]
