format: 1
name: Event horizon
tip: Bees fly straight. Keep the dog high, with the well between it and the hive.
countdown: 8
ink: 600
stars: [580, 560]
dogs:
  - at: [1120, 144]
terrain:
  - polygon: [[0, 480], [48, 608], [160, 624], [128, 704], [0, 704]]
  - polygon: [[896, 672], [1280, 672], [1280, 704], [928, 704]]
  - kind: ice
    box: [880, 608, 400, 64]
hives:
  - at: [144, 544]
    bees: 150
zones:
  - kind: well
    circle: [752, 400, 224]
    pull: 2000
hazards:
  - kind: zapper
    circle: [752, 400, 80]
tuning:
  gravity: 600
  bee_radius: 10
  bee_mass: 0.1
  bee_limit: 150
  spawn_seconds: 0.02
  bee_speed: 240
  bee_acceleration: 500
solution: [[1032, 592], [1064, 400], [1176, 400], [1208, 592]]
