format: 1
name: Near and far
tip: Scouts go for the nearest dog that they can reach. Keep its back door open.
ink: 620
stars: [590, 550]
dogs:
  - at: [912, 436]
  - at: [96, 596]
terrain:
  - polygon: [[816, 480], [1184, 480], [1232, 352], [1280, 320], [1280, 704], [800, 704]]
  - polygon: [[0, 224], [96, 288], [224, 448], [32, 480], [32, 640], [320, 640], [352, 704], [0, 704]]
hives:
  - {kind: scout, at: [784, 112], bees: 12, opens: 1}
hazards:
  - {kind: lava, polygon: [[320, 640], [805, 640], [800, 704], [352, 704]]}
  - {kind: zapper, box: [1072, 352, 112, 128]}
solution: [[776, 560], [808, 368], [1080, 368]]
