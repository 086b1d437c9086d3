format: 1
name: Hanging basket
tip: Wrap the dog up, and hang the basket on the peg.
ink: 1200
stars: [1090, 970]
dogs:
  - at: [848, 436]
terrain:
  - circle: [848, 256, 32]
  - polygon: [[0, 384], [176, 384], [336, 448], [416, 544], [384, 608], [448, 704], [0, 704]]
  - polygon: [[1280, 288], [1200, 352], [1168, 512], [1200, 608], [1136, 704], [1280, 704]]
hives:
  - at: [208, 240]
    bees: 10
solution: [[904, 272], [856, 176], [776, 240], [776, 528], [920, 528], [920, 336], [808, 336]]
