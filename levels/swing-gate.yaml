format: 1
name: Swing gate
tip: Hook a long arm round the peg, and let it swing down over the cave.
ink: 620
stars: [550, 480]
dogs:
  - at: [1040, 500]
terrain:
  - circle: [832, 240, 24]
  - polygon: [[848, 352], [928, 320], [976, 192], [1072, 128], [1168, 224], [1280, 192], [1280, 704], [912, 704], [848, 608], [848, 544], [1152, 544], [1184, 480], [1152, 416], [848, 416]]
  - polygon: [[0, 448], [96, 416], [208, 544], [288, 576], [352, 704], [0, 704]]
hives:
  - at: [192, 368]
    bees: 16
zones:
  - kind: no_draw
    box: [528, 320, 672, 384]
solution: [[856, 304], [888, 240], [840, 208], [568, 240]]
