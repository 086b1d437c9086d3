format: 1
name: Loft door
tip: Draw through the nail and past both sills. The bees will hold the door shut.
ink: 640
stars: [560, 490]
dogs:
  - at: [992, 340]
  - at: [992, 532]
terrain:
  - polygon: [[848, 224], [848, 192], [1040, 64], [1216, 192], [1216, 224], [1168, 224], [1200, 704], [912, 704], [896, 640], [848, 608], [848, 576], [1088, 576], [1088, 416], [864, 416], [864, 384], [1088, 384], [1088, 224]]
  - polygon: [[0, 608], [160, 608], [320, 640], [400, 704], [0, 704]]
hives:
  - at: [360, 240]
    bees: 6
  - at: [232, 528]
    bees: 6
props:
  - kind: nail
    at: [824, 208]
solution: [[824, 144], [824, 592]]
