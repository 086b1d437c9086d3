format: 1
name: First steps
tip: The dog goes where your line leads. The bone is down in the cellar.
goal: reach
ink: 700
stars: [560, 420]
dogs:
  - {kind: walker, at: [176, 372], speed: 140}
terrain:
  - polygon: [[0, 384], [64, 384], [112, 416], [432, 416], [432, 448], [320, 512], [336, 624], [432, 688], [624, 688], [672, 608], [672, 544], [1120, 544], [1120, 416], [768, 416], [768, 384], [1088, 352], [1216, 352], [1232, 256], [1280, 240], [1280, 704], [0, 704]]
hives:
  - {at: [400, 592], bees: 10, opens: 0.5}
props:
  - {kind: bone, at: [1024, 512]}
tuning:
  bee_mass: 0.3
  line_density: 0.016
solution: [[376, 368], [728, 496]]
