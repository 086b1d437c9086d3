format: 1
name: Wrong address
tip: Bees take a portal only when it is the shorter way. Send the dog towards them.
goal: sting
ink: 520
stars: [500, 470]
countdown: 12
dogs:
  - kind: walker
    at: [976, 176]
terrain:
  - polygon: [[0, 544], [48, 640], [288, 640], [400, 544], [448, 448], [576, 448], [592, 608], [752, 608], [768, 448], [848, 448], [864, 640], [1072, 640], [1088, 448], [1152, 448], [1184, 704], [0, 704]]
hives:
  - at: [112, 304]
    bees: 10
    opens: 5
props:
  - kind: bear
    at: [512, 384]
  - kind: portal
    circle: [144, 576, 40]
  - kind: portal
    circle: [1184, 304, 40]
tuning:
  gravity: 300
solution: [[808, 400], [1128, 400], [1128, 304]]
