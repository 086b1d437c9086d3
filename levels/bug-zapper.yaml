format: 1
name: Bug zapper
tip: The zapper guards most of the pit. Cover the rest, and let the bees slide in.
ink: 290
stars: [275, 260]
dogs:
  - at: [320, 596]
  - at: [480, 596]
terrain:
  - polygon: [[0, 224], [128, 256], [208, 352], [256, 352], [224, 480], [240, 640], [848, 640], [880, 480], [864, 384], [1008, 352], [1136, 192], [1280, 288], [1280, 704], [0, 704]]
  - circle: [464, 400, 24]
hives:
  - at: [320, 176]
    bees: 20
zones:
  - kind: no_draw
    box: [224, 416, 656, 224]
hazards:
  - kind: zapper
    box: [488, 384, 376, 32]
solution: [[248, 336], [456, 368]]
