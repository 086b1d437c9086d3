format: 1
name: Hot air
tip: The draught lifts the dog off any bridge. Give it a sloping ceiling instead.
goal: reach
ink: 800
stars: [680, 570]
dogs:
  - {kind: walker, at: [192, 500], speed: 170}
terrain:
  - polygon: [[0, 384], [272, 400], [304, 432], [96, 448], [64, 544], [496, 544], [496, 576], [416, 608], [416, 704], [0, 704]]
  - polygon: [[784, 544], [1184, 544], [1280, 448], [1280, 704], [864, 704], [864, 608], [784, 576]]
  - polygon: [[0, 0], [592, 0], [576, 224], [464, 224], [320, 96], [0, 64]]
  - polygon: [[688, 0], [1280, 0], [1280, 64], [928, 96], [800, 224], [704, 224]]
hives:
  - {at: [112, 192], bees: 8, opens: 5}
zones:
  - {kind: wind, box: [496, 0, 288, 704], push_x: 0, push_y: -1700}
props:
  - {kind: bone, at: [1008, 496]}
solution: [[520, 208], [504, 400], [776, 240]]
