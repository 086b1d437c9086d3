format: 1
name: Lava lake
tip: Make the swing longer than it needs to be. The dog slides out to its end.
goal: reach
ink: 1000
stars: [860, 720]
dogs:
  - at: [384, 148]
terrain:
  - polygon: [[0, 416], [64, 512], [128, 704], [0, 704]]
  - polygon: [[1280, 224], [1184, 448], [1024, 480], [1008, 544], [1072, 704], [1280, 704]]
hives:
  - {at: [1104, 192], bees: 8, opens: 1}
hazards:
  - {kind: lava, polygon: [[96, 608], [1034, 608], [1072, 704], [128, 704]]}
  - {kind: zapper, box: [624, 192, 48, 224]}
props:
  - {kind: nail, at: [648, 112]}
  - {kind: bone, at: [912, 464]}
solution: [[696, 80], [600, 144], [440, 208], [216, 208], [200, 112]]
