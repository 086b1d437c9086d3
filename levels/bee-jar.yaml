format: 1
name: Double glazing
tip: The boulder alone is too light. Catch it on a long lever, heel on the glass.
goal: reach
countdown: 8
ink: 1200
stars: [1100, 1000]
dogs:
  - at: [512, 436]
terrain:
  - polygon: [[0, 128], [64, 192], [112, 384], [192, 448], [256, 480], [256, 544], [224, 608], [256, 688], [672, 688], [704, 608], [688, 544], [688, 480], [704, 448], [784, 448], [800, 576], [784, 704], [0, 704]]
  - kind: glass
    box: [256, 480, 432, 64]
    strength: 46
  - kind: ice
    polygon: [[1280, 192], [1200, 288], [1120, 384], [992, 384], [1008, 544], [992, 704], [1280, 704]]
hives:
  - at: [1136, 128]
    opens: 3
props:
  - kind: boulder
    circle: [888, 144, 40]
    mass: 20
  - kind: nail
    at: [216, 288]
  - kind: bone
    at: [496, 632]
solution: [[200, 272], [376, 464], [424, 336], [936, 272]]
