format: 1
name: Event horizon
tip: Keep the dog high, behind the well, on a table with one leg behind the hump.
countdown: 10
ink: 1000
stars: [900, 820]
dogs:
  - at: [1056, 144]
terrain:
  - polygon: [[0, 480], [48, 608], [160, 624], [128, 704], [0, 704]]
  - polygon: [[912, 672], [1280, 672], [1280, 704], [944, 704]]
  - kind: ice
    polygon: [[896, 608], [1104, 608], [1136, 544], [1200, 544], [1200, 608], [1280, 608], [1280, 672], [896, 672]]
hives:
  - at: [144, 560]
    bees: 150
zones:
  - kind: well
    circle: [720, 368, 400]
    pull: 1000
hazards:
  - kind: zapper
    circle: [720, 368, 96]
tuning:
  gravity: 600
  bee_radius: 10
  bee_mass: 0.1
  bee_limit: 150
  spawn_seconds: 0.02
  bee_acceleration: 500
solution: [[968, 592], [976, 352], [1232, 384], [1232, 592]]
