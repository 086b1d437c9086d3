format: 1
name: Duck pond
tip: The swarm swings a plain bell off the raft. Hook both its ends underneath.
ink: 950
countdown: 15
stars: [930, 900]
dogs:
  - at: [480, 468]
terrain:
  - polygon: [[0, 448], [96, 480], [176, 704], [0, 704]]
hives:
  - {at: [104, 368], bees: 16, opens: 0.5}
zones:
  - {kind: wind, box: [176, 544, 880, 160], push_x: 150}
hazards:
  - {kind: water, polygon: [[96, 544], [1040, 544], [1104, 592], [1136, 704], [96, 704]]}
props:
  - {kind: crate, box: [368, 512, 224, 96], mass: 16}
  - {kind: nail, at: [488, 304]}
solution: [[408, 624], [344, 624], [344, 464], [472, 304], [504, 304], [616, 464], [616, 624], [552, 624]]
