format: 1
name: Frozen pond
tip: On ice the swarm is a motor with no brake. Add a pole, to bump the cliff.
goal: sting
ink: 940
countdown: 13
stars: [850, 750]
dogs:
  - at: [256, 532]
terrain:
  - {kind: ice, polygon: [[0, 576], [832, 576], [800, 704], [0, 704]]}
  - polygon: [[1056, 704], [1056, 384], [1040, 288], [1280, 288], [1280, 704]]
hazards:
  - {kind: water, box: [800, 608, 256, 96]}
hives:
  - {at: [240, 112], bees: 12}
props:
  - {kind: bear, at: [1088, 224], range: 544, stings: 7}
solution: [[168,560],[200,464],[344,368],[344,560],[552,560]]
