format: 1
name: Two flowers
tip: Drunk in turn, they last twice as long. Hood one, but leave its far side open.
countdown: 12
ink: 260
stars: [235, 200]
dogs:
  - at: [1072, 532]
terrain:
  - polygon: [[0, 416], [128, 448], [256, 448], [320, 640], [464, 640], [496, 448], [544, 448], [576, 640], [1008, 640], [1024, 576], [1120, 576], [1136, 640], [1280, 640], [1280, 704], [0, 704]]
hives:
  - {at: [96, 208], bees: 4}
  - {at: [432, 176], bees: 4}
props:
  - {kind: flower, at: [208, 408], range: 384, seconds: 5}
  - {kind: flower, at: [520, 408], range: 384, seconds: 5}
tuning:
  bee_mass: 0.5
solution: [[472, 432], [504, 336], [568, 368]]
