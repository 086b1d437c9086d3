format: 1
name: Hot feet
tip: The dog can step over a small gap. The bomb cannot.
goal: reach
ink: 900
stars: [790, 690]
dogs:
  - {kind: walker, at: [336, 372], speed: -130}
terrain:
  - polygon: [[0, 576], [69, 576], [112, 640], [832, 640], [832, 704], [0, 704]]
  - polygon: [[288, 512], [352, 512], [384, 704], [256, 704]]
  - polygon: [[576, 512], [640, 512], [656, 704], [544, 704]]
  - polygon: [[832, 512], [880, 512], [1280, 416], [1280, 704], [832, 704]]
hives:
  - {at: [160, 128], bees: 8, opens: 5}
hazards:
  - {kind: lava, polygon: [[69, 576], [832, 576], [832, 640], [112, 640]]}
props:
  - {kind: bomb, circle: [1200, 400, 24], fuse: 4.5, reach: 400}
  - {kind: bone, at: [1008, 448]}
solution: [[248, 368], [248, 464], [744, 464]]
