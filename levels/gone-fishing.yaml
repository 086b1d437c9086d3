format: 1
name: Gone fishing
tip: Knocked in at once, the pot is gone too soon. Let the first bees shove your hut.
goal: sting
countdown: 12
ink: 720
stars: [630, 540]
dogs:
  - at: [272, 468]
terrain:
  - polygon: [[0, 512], [400, 512], [400, 544], [528, 544], [544, 672], [1056, 672], [1072, 544], [1280, 544], [1280, 704], [0, 704]]
  - {kind: ice, box: [400, 512, 128, 32]}
hives:
  - {at: [672, 320], bees: 6, opens: 3}
  - {at: [48, 400], bees: 6, opens: 1}
hazards:
  - {kind: water, box: [528, 576, 544, 96]}
zones:
  - {kind: wind, box: [528, 576, 544, 96], push_x: 1000}
props:
  - {kind: flower, at: [496, 472], seconds: 5, range: 288}
  - {kind: bear, at: [1136, 480]}
solution: [[152, 496], [184, 368], [360, 368], [408, 432], [440, 496]]
