format: 1
name: Moonwalk
tip: Things fall slowly here. Drop a tall T, to be a wall now and a bridge later.
goal: reach
countdown: 15
ink: 1100
stars: [1020, 940]
dogs:
  - kind: walker
    at: [288, 308]
    speed: 160
terrain:
  - polygon: [[0, 192], [32, 224], [48, 288], [48, 352], [384, 352], [368, 432], [320, 528], [352, 624], [336, 704], [0, 704]]
  - polygon: [[864, 704], [832, 608], [864, 512], [816, 432], [800, 352], [1216, 352], [1216, 256], [1248, 192], [1280, 176], [1280, 704]]
hives:
  - at: [144, 112]
    bees: 8
    opens: 8
props:
  - kind: bone
    at: [128, 304]
  - kind: bone
    at: [1136, 304]
tuning:
  gravity: 100
solution: [[856, 112], [328, 112], [424, 112], [424, 336]]
