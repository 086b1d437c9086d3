format: 1
name: Thin air
tip: Wrap the dog up, and hang it on a peg. Mind where the basket will swing.
ink: 1500
stars: [1320, 1160]
dogs:
  - at: [768, 404]
terrain:
  - circle: [640, 224, 32]
  - circle: [992, 192, 32]
  - polygon: [[0, 384], [176, 384], [336, 448], [416, 544], [384, 608], [448, 704], [0, 704]]
  - polygon: [[1280, 288], [1200, 352], [1168, 512], [1200, 608], [1136, 704], [1280, 704]]
hives:
  - at: [208, 240]
    bees: 6
  - at: [528, 464]
    bees: 6
    opens: 1
solution: [[1048, 240], [1016, 112], [680, 336], [680, 496], [856, 496], [856, 304]]
