format: 1
name: Every door
tip: Scouts need a way in. Leave one past the bear, and bar the other from below.
goal: sting
ink: 860
stars: [810, 760]
dogs:
  - at: [944, 372]
terrain:
  - polygon: [[0, 224], [96, 320], [128, 416], [128, 544], [192, 608], [864, 608], [928, 672], [1216, 672], [1264, 608], [1264, 416], [1280, 288], [1280, 704], [0, 704]]
  - polygon: [[240, 416], [656, 416], [640, 480], [464, 512], [272, 480]]
  - polygon: [[784, 416], [1072, 416], [1088, 352], [1136, 352], [1152, 416], [1136, 448], [912, 448], [848, 496], [800, 480]]
hives:
  - {kind: scout, at: [400, 144], bees: 8}
props:
  - {kind: bear, at: [1072, 608]}
solution: [[680, 592], [680, 336], [1000, 304], [1032, 400]]
