format: 1
name: Slingshot
tip: Drop the line past the well, and it swings round to the far side.
ink: 400
stars: [360, 300]
dogs:
  - at: [1056, 564]
terrain:
  - polygon: [[0, 608], [160, 672], [720, 672], [880, 544], [960, 512], [976, 608], [1136, 608], [1152, 512], [1280, 480], [1280, 704], [0, 704]]
hives:
  - at: [1120, 160]
    bees: 12
    opens: 3
zones:
  - kind: well
    circle: [560, 320, 300]
    pull: 1500
  - kind: no_draw
    polygon: [[400, 96], [1280, 96], [1280, 480], [1152, 512], [960, 512], [880, 544], [720, 672], [400, 672]]
tuning:
  gravity: 300
solution: [[200, 130], [200, 260]]
