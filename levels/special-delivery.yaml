format: 1
name: Special delivery
tip: A nose long enough to reach the lava droops. Balance it with a tail.
goal: reach
ink: 1300
stars: [1150, 1000]
dogs:
  - at: [336, 340]
terrain:
  - polygon: [[0, 0], [1280, 0], [1280, 704], [1152, 704], [1104, 256], [1200, 224], [1216, 64], [0, 64]]
  - polygon: [[576, 704], [624, 480], [640, 480], [760, 608], [760, 672], [904, 672], [904, 608], [1056, 464], [1072, 464], [1088, 704]]
hives:
  - {at: [176, 560], bees: 8, opens: 6}
zones:
  - {kind: wind, box: [0, 64, 896, 128], push_x: 800}
hazards:
  - {kind: lava, polygon: [[1120, 64], [1216, 64], [1200, 224], [1104, 256]]}
props:
  - {kind: balloon, at: [336, 112], lift: 20, string: 128}
  - {kind: bone, at: [832, 640]}
solution: [[648, 176], [136, 272], [280, 400], [440, 400], [408, 336]]
