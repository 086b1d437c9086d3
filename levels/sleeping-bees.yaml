format: 1
name: Let sleeping bees lie
tip: The crate is a cork, and the dog will push it off. Go over the top.
goal: reach
countdown: 12
ink: 720
stars: [620, 520]
dogs:
  - {kind: walker, at: [128, 500], speed: 130}
terrain:
  - polygon: [[0, 512], [48, 544], [384, 544], [384, 576], [560, 576], [560, 544], [688, 544], [688, 576], [624, 608], [640, 688], [832, 688], [848, 608], [784, 576], [784, 544], [1152, 544], [1280, 512], [1280, 704], [0, 704]]
hives:
  - {at: [736, 632], bees: 12}
hazards:
  - {kind: spikes, box: [384, 544, 176, 32]}
props:
  - {kind: crate, box: [672, 448, 128, 96], mass: 3}
  - {kind: bone, at: [1184, 504]}
tuning:
  bee_mass: 0.3
  line_density: 0.016
solution: [[312, 496], [712, 400]]
