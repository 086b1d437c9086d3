format: 1
name: Terraces
tip: Each dog has its own swarm. Step down from one roof to the next.
ink: 1000
stars: [860, 720]
dogs:
  - at: [224, 372]
  - at: [384, 532]
terrain:
  - polygon: [[0, 288], [144, 288], [144, 416], [304, 416], [304, 576], [640, 576], [768, 672], [1056, 672], [1184, 608], [1280, 608], [1280, 704], [0, 704]]
hives:
  - at: [864, 480]
    bees: 10
  - at: [80, 144]
    bees: 10
solution: [[472, 592], [456, 432], [312, 400], [296, 272], [104, 272]]
