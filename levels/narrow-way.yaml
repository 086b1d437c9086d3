format: 1
name: The narrow way
tip: The swarm lifts a loose slope. Lean it at the bees, and brace it on the roof.
goal: sting
ink: 900
stars: [860, 800]
dogs:
  - at: [1168, 372]
terrain:
  - polygon: [[400, 416], [736, 416], [800, 352], [896, 352], [928, 400], [864, 448], [432, 448]]
  - polygon: [[592, 0], [1280, 0], [1280, 128], [1056, 160], [896, 256], [784, 256], [704, 128]]
  - polygon: [[0, 544], [160, 608], [400, 672], [944, 672], [1072, 576], [1088, 416], [1280, 416], [1280, 704], [0, 704]]
hives:
  - {at: [96, 208], bees: 12, opens: 1}
props:
  - {kind: bear, at: [688, 608], range: 224, mass: 50}
solution: [[504, 368], [408, 400], [312, 144], [632, 48]]
