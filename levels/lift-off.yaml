format: 1
name: One small step
tip: A straight bridge leads through the well. Hang one that dips beneath it.
goal: reach
ink: 1000
stars: [920, 840]
countdown: 12
dogs:
  - kind: walker
    at: [288, 308]
    speed: 140
terrain:
  - polygon: [[0, 224], [80, 256], [144, 352], [512, 352], [464, 480], [480, 608], [432, 704], [0, 704]]
  - polygon: [[1056, 448], [1280, 448], [1280, 704], [1136, 704], [1088, 608], [1104, 528]]
hives:
  - at: [240, 112]
    bees: 10
    opens: 8
zones:
  - kind: well
    circle: [784, 176, 240]
    pull: 2400
props:
  - kind: bone
    at: [1168, 416]
tuning:
  gravity: 300
solution: [[456, 304], [776, 496], [1128, 400]]
