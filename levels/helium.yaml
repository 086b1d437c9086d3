format: 1
name: Helium
tip: Wrap the dog, and go on up to hook a cap over the balloon.
countdown: 8
ink: 1500
stars: [1320, 1200]
dogs:
  - at: [864, 560]
terrain:
  - polygon: [[0, 0], [1280, 0], [1280, 96], [1216, 32], [64, 32], [0, 96]]
  - polygon: [[0, 512], [320, 512], [368, 544], [400, 704], [0, 704]]
hives:
  - {at: [400, 304], bees: 6}
  - {at: [1184, 368], bees: 5}
hazards:
  - {kind: spikes, box: [64, 32, 1152, 32]}
props:
  - {kind: balloon, at: [864, 240], lift: 20, string: 280}
tuning: {bee_mass: 0.4}
solution: [[792, 240], [808, 176], [936, 176], [936, 624], [792, 624], [776, 496], [904, 496]]
