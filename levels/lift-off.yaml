format: 1
name: One small step
tip: A level bridge leads through the well. Hang one that dips beneath it.
goal: reach
ink: 900
stars: [880, 860]
countdown: 12
dogs:
  - kind: walker
    at: [288, 308]
    speed: 140
terrain:
  - polygon: [[0, 224], [80, 256], [144, 352], [512, 352], [464, 480], [480, 608], [432, 704], [0, 704]]
  - polygon: [[1088, 352], [1280, 352], [1280, 704], [1168, 704], [1120, 592], [1136, 480]]
hives:
  - at: [240, 112]
    bees: 10
    opens: 6.5
zones:
  - kind: well
    circle: [800, 160, 256]
    pull: 2400
props:
  - kind: bone
    at: [1216, 320]
tuning:
  gravity: 300
solution: [[456, 304], [808, 496], [1064, 336], [1144, 304]]
