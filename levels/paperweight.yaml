format: 1
name: Paperweight
tip: No lid is heavy enough alone. Make one that cradles the boulder.
ink: 460
stars: [420, 370]
dogs:
  - at: [896, 116]
terrain:
  - polygon: [[0, 480], [128, 480], [128, 576], [256, 576], [256, 672], [368, 672], [368, 544], [576, 448], [576, 544], [448, 560], [448, 672], [912, 672], [912, 560], [768, 544], [768, 384], [848, 384], [864, 160], [928, 160], [944, 320], [1104, 320], [1104, 448], [1280, 448], [1280, 704], [0, 704]]
hives:
  - kind: rammer
    at: [512, 608]
    bees: 4
    strength: 4
  - kind: rammer
    at: [848, 608]
    bees: 4
    strength: 4
zones:
  - kind: no_draw
    polygon: [[576, 544], [768, 544], [912, 560], [912, 672], [448, 672], [448, 560]]
  - kind: no_draw
    box: [768, 0, 288, 320]
props:
  - kind: boulder
    circle: [672, 240, 40]
    mass: 40
solution: [[536, 432], [584, 432], [664, 496], [776, 368], [808, 368]]
