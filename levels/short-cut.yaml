format: 1
name: Two peaks
tip: These bees will have the portal or nothing. Shut the end that they go in by.
ink: 460
stars: [410, 360]
dogs:
  - at: [944, 436]
  - at: [1200, 436]
terrain:
  - polygon: [[0, 512], [96, 608], [208, 608], [256, 544], [288, 576], [448, 576], [480, 544], [544, 640], [608, 640], [672, 480], [736, 288], [784, 352], [832, 576], [880, 480], [1008, 480], [1040, 608], [1104, 640], [1136, 480], [1264, 480], [1280, 544], [1280, 704], [0, 704]]
hives:
  - at: [96, 352]
    bees: 8
  - at: [336, 176]
    bees: 8
props:
  - kind: portal
    circle: [368, 528, 40]
  - kind: portal
    circle: [1072, 256, 40]
tuning:
  gravity: 400
solution: [[296, 496], [392, 464], [440, 560]]
