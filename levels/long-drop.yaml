format: 1
name: Long drop
tip: A slide hides the bear from the bees below. Catch him low down, on their way.
goal: sting
ink: 1000
countdown: 8
stars: [870, 760]
dogs:
  - at: [464, 404]
terrain:
  - polygon: [[0, 96], [352, 128], [688, 192], [688, 224], [496, 224], [496, 352], [400, 352], [400, 448], [704, 448], [640, 704], [0, 704]]
hives:
  - {at: [528, 80], bees: 2, opens: 1}
  - {at: [1216, 624], bees: 8, opens: 1.5}
props:
  - {kind: bear, at: [928, 160], stings: 5, range: 160}
tuning:
  line_friction: 0.45
solution: [[552, 216], [568, 432], [744, 432], [824, 592], [1000, 560]]
