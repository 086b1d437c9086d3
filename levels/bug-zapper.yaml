format: 1
name: Neighbours
tip: Scouts go for the dog with the shortest way. Make the other way longer still.
ink: 920
stars: [900, 870]
dogs:
  - at: [896, 468]
  - at: [160, 564]
terrain:
  - polygon: [[528, 512], [1008, 512], [1040, 608], [1184, 608], [1232, 352], [1280, 320], [1280, 704], [496, 704]]
  - polygon: [[0, 288], [16, 352], [32, 608], [336, 608], [368, 704], [0, 704]]
  - polygon: [[0, 0], [400, 0], [336, 160], [304, 384], [256, 448], [208, 384], [128, 160], [0, 96]]
hives:
  - {kind: scout, at: [672, 304], bees: 8, opens: 1}
  - {kind: scout, at: [976, 144], bees: 4, opens: 1}
hazards:
  - {kind: zapper, polygon: [[1040, 352], [1232, 352], [1184, 608], [1040, 608]]}
solution: [[1048, 368], [824, 368], [776, 464], [600, 464], [600, 144]]
