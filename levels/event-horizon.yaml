format: 1
name: Event horizon
tip: You cannot stop this river. Give it a ramp up to the well.
countdown: 8
ink: 420
stars: [410, 380]
dogs:
  - at: [976, 596]
  - at: [1184, 532]
terrain:
  - polygon: [[0, 320], [48, 416], [64, 576], [96, 640], [1072, 640], [1104, 576], [1248, 576], [1280, 448], [1280, 704], [0, 704]]
  - circle: [656, 480, 24]
hives:
  - at: [176, 592]
    bees: 200
zones:
  - kind: well
    circle: [752, 320, 208]
    pull: 3500
  - kind: no_draw
    circle: [176, 592, 112]
hazards:
  - kind: zapper
    circle: [752, 320, 48]
tuning:
  gravity: 500
  bee_radius: 10
  bee_mass: 0.1
  bee_limit: 200
  spawn_seconds: 0.015
  bee_speed: 240
solution: [[424, 656], [696, 400]]
