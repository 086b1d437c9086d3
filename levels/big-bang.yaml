format: 1
name: Big bang
tip: Send the bomb to the well, and it will meet the swarm there.
countdown: 10
ink: 660
stars: [640, 600]
dogs:
  - at: [944, 532]
  - at: [1120, 532]
terrain:
  - polygon: [[0, 480], [96, 544], [208, 608], [336, 576], [464, 608], [608, 576], [640, 608], [656, 700], [816, 700], [832, 576], [880, 576], [880, 608], [864, 704], [0, 704]]
  - kind: glass
    box: [880, 576, 304, 32]
    strength: 5.5
  - polygon: [[1184, 608], [1184, 480], [1248, 480], [1280, 416], [1280, 704], [1232, 704]]
  - circle: [912, 400, 24]
hives:
  - at: [176, 352]
    bees: 150
    opens: 3.5
zones:
  - kind: well
    circle: [432, 400, 432]
    pull: 1400
props:
  - kind: bomb
    circle: [1032, 128, 28]
    mass: 8
    fuse: 6
    reach: 800
tuning:
  gravity: 300
  bee_radius: 9
  bee_mass: 0.1
  bee_limit: 150
  spawn_seconds: 0.008
solution: [[1208, 496], [1208, 272], [888, 336]]
