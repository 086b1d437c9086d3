format: 1
name: Down in the dell
tip: This swarm throws a light lid off. Scribble, for more ink is more weight.
ink: 1500
stars: [1350, 1200]
dogs:
  - at: [240, 212]
  - at: [1040, 212]
terrain:
  - polygon: [[0, 352], [144, 256], [336, 256], [384, 416], [432, 544], [512, 544], [528, 672], [752, 672], [768, 544], [848, 544], [896, 416], [944, 256], [1136, 256], [1280, 320], [1280, 704], [0, 704]]
hives:
  - at: [592, 624]
    bees: 4
  - at: [688, 624]
    bees: 4
solution: [[472, 528], [808, 528], [472, 496], [808, 496]]
