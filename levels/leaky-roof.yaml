format: 1
name: Leaky roof
tip: A bee is wider than most of these cracks. Find the one that it fits through.
ink: 330
stars: [260, 200]
dogs:
  - at: [336, 596]
  - at: [816, 596]
terrain:
  - polygon: [[0, 448], [112, 320], [272, 288], [272, 352], [176, 384], [144, 512], [192, 640], [1072, 640], [1136, 512], [1104, 384], [1008, 352], [1008, 288], [1168, 320], [1280, 416], [1280, 704], [0, 704]]
  - box: [304, 288, 144, 64]
  - box: [480, 288, 112, 64]
  - box: [688, 288, 128, 64]
  - box: [848, 288, 128, 64]
hives:
  - at: [560, 144]
    bees: 8
  - at: [912, 144]
    bees: 8
solution: [[568, 272], [712, 272]]
