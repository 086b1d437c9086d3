format: 1
name: Two stones
tip: Let the first stone roll. Hang a stop for the second from the crag.
ink: 560
stars: [490, 430]
dogs:
  - at: [176, 340]
terrain:
  - polygon: [[0, 640], [96, 608], [128, 384], [224, 384], [256, 544], [336, 544], [304, 672], [496, 672], [464, 544], [544, 520], [544, 608], [576, 608], [576, 508], [992, 416], [1200, 416], [1200, 288], [1008, 288], [880, 288], [880, 160], [928, 160], [928, 256], [960, 256], [960, 128], [1280, 128], [1280, 704], [0, 704]]
hives:
  - at: [1120, 352]
    bees: 8
  - at: [400, 624]
    bees: 6
    opens: 4
zones:
  - kind: no_draw
    box: [64, 0, 224, 384]
props:
  - kind: boulder
    circle: [968, 355, 64]
  - kind: boulder
    circle: [664, 405, 76]
tuning:
  line_friction: 0.2
solution: [[936, 240], [936, 144], [856, 144], [872, 368]]
