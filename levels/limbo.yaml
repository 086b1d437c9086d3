format: 1
name: Limbo
tip: Hang a curtain through the crack, just above the lava. Scouts dive under it.
ink: 520
stars: [470, 420]
dogs:
  - at: [1104, 500]
terrain:
  - polygon: [[0, 192], [160, 128], [336, 224], [624, 256], [624, 384], [480, 352], [224, 320], [96, 384], [96, 576], [128, 704], [0, 704]]
  - polygon: [[656, 256], [864, 224], [1040, 128], [1280, 224], [1280, 704], [976, 704], [992, 544], [1216, 544], [1216, 384], [1024, 352], [800, 352], [656, 384]]
hives:
  - kind: scout
    at: [208, 448]
    bees: 20
zones:
  - kind: no_draw
    box: [800, 352, 416, 192]
hazards:
  - kind: lava
    polygon: [[96, 576], [988, 576], [976, 704], [128, 704]]
solution: [[728, 304], [664, 240], [664, 560]]
