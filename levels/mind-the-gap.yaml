format: 1
name: Look out below
tip: Let the dog fall. A lid drawn above it will follow it down.
ink: 760
stars: [520, 380]
dogs:
  - at: [464, 276]
terrain:
  - polygon: [[0, 352], [112, 368], [256, 448], [384, 448], [384, 544], [352, 576], [352, 672], [576, 672], [576, 576], [544, 544], [544, 448], [704, 448], [896, 544], [1104, 576], [1280, 512], [1280, 704], [0, 704]]
hives:
  - at: [1008, 240]
    bees: 12
solution: [[344, 176], [584, 176]]
