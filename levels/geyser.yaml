format: 1
name: Geyser
tip: This swarm throws a light lid off. Scribble, for more ink is more weight.
ink: 1500
stars: [1350, 1200]
dogs:
  - at: [80, 212]
  - at: [752, 212]
terrain:
  - polygon: [[0, 256], [144, 256], [160, 416], [208, 512], [288, 512], [304, 672], [528, 672], [544, 512], [624, 512], [672, 416], [688, 256], [832, 256], [960, 352], [1104, 544], [1280, 608], [1280, 704], [0, 704]]
hives:
  - at: [352, 592]
    bees: 4
  - at: [480, 592]
    bees: 4
solution: [[248, 496], [584, 496], [248, 464], [584, 464]]
