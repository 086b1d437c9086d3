format: 1
name: Toadstool
tip: Bees fly up under a loose dome. Reach under the cap and close it.
ink: 1000
stars: [810, 620]
dogs:
  - at: [784, 276]
terrain:
  - polygon: [[736, 320], [816, 320], [832, 352], [784, 352], [800, 672], [752, 672], [768, 352], [720, 352]]
  - polygon: [[0, 448], [160, 480], [336, 608], [480, 672], [1184, 672], [1280, 608], [1280, 704], [0, 704]]
hives:
  - at: [1088, 576]
    bees: 18
solution: [[808, 368], [856, 368], [856, 240], [776, 208], [696, 240], [696, 368], [744, 368]]
