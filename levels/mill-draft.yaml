format: 1
name: Mill draft
tip: Draw a roof that stands on the ground.
ink: 1100
stars: [800, 620]
dogs:
  - at: [640, 596]
terrain:
  - polygon: [[0, 576], [96, 576], [288, 640], [960, 640], [1184, 544], [1280, 544], [1280, 704], [0, 704]]
hives:
  - at: [232, 240]
    bees: 12
tuning:
  bee_acceleration: 600
  bee_mass: 0.5
solution: [[504, 656], [520, 560], [568, 496], [632, 464], [712, 496], [760, 560], [776, 656]]
