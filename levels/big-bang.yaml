format: 1
name: Big bang
tip: Send the bomb to the well, and the dog the other way, out of its sight.
countdown: 12
ink: 900
stars: [780, 660]
dogs:
  - at: [976, 208]
terrain:
  - polygon: [[0, 544], [160, 640], [400, 672], [624, 640], [704, 512], [1008, 512], [1040, 656], [1248, 656], [1264, 544], [1280, 528], [1280, 704], [0, 704]]
hives:
  - at: [176, 336]
    bees: 150
    opens: 5
zones:
  - kind: well
    circle: [528, 400, 240]
    pull: 2400
props:
  - kind: bomb
    circle: [816, 144, 40]
    fuse: 6
    reach: 1000
tuning:
  gravity: 300
  bee_radius: 9
  bee_mass: 0.1
  bee_limit: 150
  spawn_seconds: 0.008
solution: [[744, 496], [888, 320], [1048, 496]]
