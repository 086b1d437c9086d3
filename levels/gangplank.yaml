format: 1
name: Sandpit
tip: This hive opens late, so a leaning pole has time to fall.
ink: 620
stars: [480, 380]
dogs:
  - at: [496, 596]
terrain:
  - polygon: [[0, 352], [112, 384], [208, 480], [400, 480], [416, 640], [576, 640], [592, 480], [752, 480], [752, 448], [848, 448], [1008, 576], [1280, 640], [1280, 704], [0, 704]]
hives:
  - at: [1104, 208]
    bees: 14
    opens: 2
zones:
  - kind: no_draw
    box: [304, 0, 320, 640]
solution: [[680, 496], [632, 144]]
