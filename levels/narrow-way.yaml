format: 1
name: The narrow way
tip: Bees do not turn back from a shut door. Steer them aside at the fork, gently.
goal: sting
ink: 760
stars: [720, 670]
dogs:
  - at: [1168, 372]
terrain:
  - polygon: [[400, 416], [736, 416], [800, 352], [896, 352], [928, 400], [864, 448], [432, 448]]
  - polygon: [[592, 0], [1280, 0], [1280, 128], [1056, 160], [896, 256], [784, 256], [704, 128]]
  - polygon: [[0, 544], [160, 608], [400, 672], [944, 672], [1072, 576], [1088, 416], [1280, 416], [1280, 704], [0, 704]]
hives:
  - {at: [96, 208], bees: 8, opens: 1}
props:
  - {kind: bear, at: [688, 608], range: 224, mass: 50}
tuning:
  bee_mass: 0.3
  line_density: 0.016
solution: [[232, 144], [376, 368], [728, 368]]
