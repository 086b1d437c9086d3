format: 1
name: Woodland walk
tip: The dog needs that flower all the way. Give it a tray, weighted at the back.
goal: reach
countdown: 13
ink: 600
stars: [480, 340]
dogs:
  - {kind: walker, at: [176, 500], waits: 1, speed: 100}
terrain:
  - polygon: [[0, 224], [80, 256], [96, 544], [416, 544], [416, 672], [496, 672], [496, 544], [704, 544], [704, 512], [1280, 512], [1280, 704], [0, 704]]
hives:
  - {at: [496, 192], bees: 5}
  - {at: [944, 160], bees: 5, opens: 4}
props:
  - {kind: flower, at: [288, 336], seconds: 13, range: 352, mass: 1}
  - {kind: bone, at: [1136, 480]}
tuning:
  bee_mass: 0.5
solution: [[280, 432], [136, 368], [120, 240]]
