format: 1
name: Short fuse
tip: The bomb rolls whichever way the plank leans. Send it to the hive.
countdown: 12
ink: 190
stars: [170, 140]
dogs:
  - at: [272, 596]
terrain:
  - polygon: [[0, 352], [96, 352], [96, 480], [160, 480], [160, 640], [480, 640], [480, 512], [544, 512], [544, 416], [736, 416], [736, 512], [800, 512], [832, 608], [928, 672], [1024, 672], [1120, 608], [1120, 480], [1184, 480], [1184, 352], [1280, 352], [1280, 704], [0, 704]]
hives:
  - at: [976, 592]
    bees: 16
    opens: 4.6
props:
  - kind: seesaw
    box: [416, 304, 448, 16]
    mass: 6
  - kind: bomb
    circle: [608, 276, 28]
    fuse: 5
    reach: 440
tuning:
  spawn_seconds: 0.02
solution: [[744, 272], [856, 272]]
