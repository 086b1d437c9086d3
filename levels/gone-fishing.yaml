format: 1
name: Gone fishing
tip: The swarm follows its flower. Drop a shelter that nudges the pot downstream.
goal: sting
countdown: 12
ink: 800
stars: [720, 640]
dogs:
  - at: [240, 468]
terrain:
  - polygon: [[0, 512], [384, 512], [384, 544], [496, 544], [512, 672], [1024, 672], [1040, 544], [1280, 544], [1280, 704], [0, 704]]
  - {kind: ice, box: [384, 512, 112, 32]}
hives:
  - {at: [640, 336], bees: 6, opens: 2}
  - {at: [96, 144], bees: 3, opens: 1}
hazards:
  - {kind: water, box: [496, 576, 544, 96]}
zones:
  - {kind: wind, box: [496, 576, 544, 96], push_x: 500}
props:
  - {kind: flower, at: [464, 472], seconds: 5, range: 272}
  - {kind: bear, at: [1104, 480]}
solution: [[152, 400], [152, 304], [472, 304], [408, 400]]
