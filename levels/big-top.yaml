format: 1
name: Big top
tip: Never mind the rings. Lay a lid on the balloons, dipped for the pole.
countdown: 10
seed: 2
ink: 760
stars: [730, 690]
dogs:
  - at: [528, 596]
  - at: [1072, 596]
terrain:
  - polygon: [[0, 640], [224, 640], [256, 320], [512, 224], [688, 224], [688, 288], [512, 288], [320, 352], [304, 640], [1248, 640], [1248, 352], [1088, 288], [912, 288], [912, 224], [1088, 224], [1280, 288], [1280, 704], [0, 704]]
  - box: [784, 0, 32, 368]
hives:
  - {at: [736, 240], bees: 6, opens: 1}
  - {at: [864, 240], bees: 6, opens: 1}
props:
  - {kind: balloon, at: [624, 448], lift: 10, string: 160}
  - {kind: balloon, at: [976, 448], lift: 10, string: 160}
tuning: {bee_mass: 0.5}
solution: [[552, 368], [648, 336], [792, 496], [952, 336], [1048, 368]]
