format: 1
name: Hoist
tip: Lifters go to the nearest end. Keep both ends far from the nail.
goal: reach
countdown: 10
ink: 1300
stars: [1220, 1130]
dogs:
  - at: [736, 512]
terrain:
  - polygon: [[0, 256], [96, 192], [176, 352], [240, 416], [288, 640], [288, 704], [0, 704]]
  - kind: ice
    polygon: [[288, 640], [1024, 640], [1008, 704], [288, 704]]
hives:
  - kind: lifter
    at: [320, 288]
    strength: 10
    bees: 12
props:
  - kind: nail
    at: [488, 432]
  - kind: bone
    at: [720, 288]
solution: [[856, 432], [456, 400], [616, 592], [840, 592], [840, 400]]
