format: 1
name: The old well
tip: A leg on the loose end tips the lid. Stand on its middle, and hold it shut.
goal: reach
countdown: 12
ink: 1200
stars: [1040, 900]
dogs:
  - {kind: walker, at: [144, 532], speed: 130}
terrain:
  - polygon: [[0, 544], [48, 576], [560, 576], [608, 688], [832, 688], [832, 544], [864, 544], [864, 672], [1056, 672], [1056, 544], [1088, 544], [1088, 608], [1184, 608], [1280, 576], [1280, 704], [0, 704]]
hives:
  - {at: [960, 616], bees: 6}
props:
  - {kind: crate, box: [640, 512, 480, 32], mass: 2.5}
  - {kind: bone, at: [720, 240]}
tuning:
  bee_speed: 260
  bee_mass: 0.1
  line_density: 0.016
solution: [[264, 528], [696, 304], [904, 496]]
