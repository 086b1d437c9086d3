format: 1
name: Mind the gap
tip: One roof will do for both, if its middle comes down to stop the gap.
ink: 1300
stars: [1120, 960]
dogs:
  - at: [480, 404]
  - at: [800, 404]
terrain:
  - polygon: [[0, 544], [160, 512], [320, 448], [592, 448], [576, 576], [624, 672], [864, 672], [896, 608], [848, 544], [704, 512], [688, 448], [960, 448], [1104, 384], [1280, 352], [1280, 704], [0, 704]]
hives:
  - at: [208, 192]
    bees: 5
  - at: [1088, 144]
    bees: 5
  - at: [768, 608]
    bees: 4
tuning:
  bee_mass: 0.5
solution: [[376, 432], [440, 272], [640, 464], [840, 272], [904, 432]]
