format: 1
name: Forest glade
tip: Drunk in turn, flowers last longer. Hood one, but leave its far side open.
countdown: 18
ink: 440
stars: [350, 255]
dogs:
  - at: [1120, 564]
terrain:
  - polygon: [[0, 416], [128, 448], [272, 448], [336, 608], [464, 608], [496, 448], [544, 448], [576, 608], [784, 608], [784, 704], [0, 704]]
  - {kind: ice, polygon: [[784, 608], [1200, 608], [1168, 704], [784, 704]]}
hives:
  - {kind: rammer, at: [96, 208], bees: 4, strength: 6, opens: 1}
  - {kind: rammer, at: [416, 192], bees: 4, strength: 6, opens: 1}
props:
  - {kind: flower, at: [208, 408], range: 384, seconds: 7, mass: 20}
  - {kind: flower, at: [520, 408], range: 384, seconds: 7, mass: 20}
solution: [[456, 496], [504, 336], [552, 368]]
