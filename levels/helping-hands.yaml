format: 1
name: Helping hands
tip: You cannot reach the hatch, but lifters can. Give them a lid to carry up.
ink: 600
stars: [440, 330]
dogs:
  - at: [1008, 180]
terrain:
  - polygon: [[0, 416], [144, 224], [256, 352], [400, 256], [496, 224], [768, 224], [768, 288], [656, 320], [624, 416], [624, 672], [1024, 672], [1024, 416], [992, 320], [880, 288], [880, 224], [1104, 224], [1200, 128], [1280, 192], [1280, 704], [0, 704]]
  - circle: [704, 472, 24]
  - circle: [944, 472, 24]
hives:
  - kind: lifter
    at: [744, 632]
    bees: 6
  - kind: lifter
    at: [904, 632]
    bees: 6
zones:
  - kind: no_draw
    box: [624, 0, 496, 352]
  - kind: no_draw
    box: [624, 448, 400, 224]
solution: [[712, 432], [760, 464], [984, 432]]
