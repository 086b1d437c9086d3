format: 1
name: Big bang
tip: Rock stops the blast. Turn the dog back with a gate whose tail hangs down into it.
goal: reach
countdown: 17
ink: 540
stars: [500, 450]
dogs:
  - kind: walker
    at: [528, 212]
    speed: 140
terrain:
  - polygon: [[0, 32], [256, 64], [416, 128], [432, 256], [784, 256], [752, 304], [448, 320], [208, 400], [144, 576], [208, 704], [0, 704]]
hives:
  - at: [448, 608]
    bees: 80
zones:
  - kind: well
    circle: [688, 528, 320]
    pull: 4500
props:
  - kind: bomb
    circle: [960, 304, 32]
    fuse: 8
    reach: 800
  - kind: bone
    at: [688, 528]
tuning:
  gravity: 300
  bee_radius: 9
  bee_mass: 0.1
  bee_limit: 80
  spawn_seconds: 0.01
solution: [[696, 144], [696, 240], [808, 240], [776, 400]]
