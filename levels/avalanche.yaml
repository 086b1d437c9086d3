format: 1
name: Avalanche
tip: The shelf is about to break. Drop a weight on it, and the boulder follows.
ink: 480
stars: [360, 270]
dogs:
  - at: [176, 404]
  - at: [1088, 404]
terrain:
  - polygon: [[0, 384], [80, 448], [368, 448], [448, 416], [576, 512], [576, 544], [512, 576], [512, 672], [768, 672], [768, 576], [704, 544], [704, 512], [832, 416], [912, 448], [1184, 448], [1280, 320], [1280, 704], [0, 704]]
  - circle: [480, 304, 32]
  - circle: [800, 304, 32]
  - kind: glass
    box: [512, 288, 256, 32]
    strength: 19.5
hives:
  - at: [576, 624]
    bees: 7
    opens: 1.5
  - at: [704, 624]
    bees: 7
    opens: 1.5
zones:
  - kind: no_draw
    box: [448, 320, 384, 352]
props:
  - kind: boulder
    circle: [640, 208, 80]
    mass: 18
solution: [[552, 176], [568, 112], [664, 112], [696, 176]]
