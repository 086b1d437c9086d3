format: 1
name: Frost heave
tip: Lifters heave at any end that they can reach. Curl both ends in, under cover.
ink: 1000
stars: [900, 780]
dogs:
  - at: [544, 564]
  - at: [736, 564]
terrain:
  - polygon: [[0, 288], [96, 224], [160, 384], [224, 480], [256, 608], [1024, 608], [1056, 512], [1104, 448], [1168, 256], [1280, 352], [1280, 704], [0, 704]]
hives:
  - kind: lifter
    at: [1008, 320]
    bees: 6
    strength: 9
  - kind: lifter
    at: [288, 288]
    bees: 6
    strength: 9
solution: [[472, 560], [408, 592], [472, 496], [808, 496], [872, 592], [808, 560]]
