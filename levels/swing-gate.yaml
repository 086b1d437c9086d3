format: 1
name: Eyrie
tip: Hook an arm round the peg, and bend its tip so that it ends inside the cave.
ink: 800
stars: [680, 570]
dogs:
  - at: [1040, 500]
terrain:
  - circle: [832, 240, 24]
  - polygon: [[848, 352], [928, 320], [976, 192], [1072, 128], [1168, 224], [1280, 192], [1280, 704], [912, 704], [848, 608], [848, 544], [1152, 544], [1184, 480], [1152, 416], [848, 416]]
  - polygon: [[0, 448], [96, 480], [176, 576], [208, 704], [0, 704]]
hives:
  - kind: lifter
    at: [272, 400]
    bees: 10
    strength: 9
zones:
  - kind: no_draw
    polygon: [[528, 320], [1200, 320], [1200, 544], [848, 544], [848, 704], [528, 704]]
solution: [[856, 272], [888, 208], [840, 176], [552, 208], [600, 304]]
