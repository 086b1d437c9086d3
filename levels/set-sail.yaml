format: 1
name: Castaways
tip: Draw a boat with a mast at the stern. It will sail in and shut the door.
ink: 1000
stars: [860, 730]
dogs:
  - at: [368, 468]
  - at: [496, 468]
terrain:
  - polygon: [[0, 384], [80, 416], [128, 672], [1184, 672], [1216, 448], [1152, 352], [960, 320], [880, 384], [784, 384], [784, 192], [864, 96], [1088, 64], [1280, 96], [1280, 704], [0, 704]]
hives:
  - at: [160, 304]
    bees: 14
    opens: 3
zones:
  - kind: wind
    box: [112, 192, 672, 256]
    push_x: 2400
hazards:
  - kind: water
    polygon: [[104, 544], [1202, 544], [1184, 672], [128, 672]]
solution: [[280, 304], [280, 560], [568, 560], [600, 496]]
