format: 1
name: Moon bear
tip: Bees skip the portal if the dog is near. Send it over, with no way back.
goal: sting
ink: 800
stars: [720, 640]
countdown: 13
dogs:
  - kind: walker
    at: [928, 240]
    speed: 160
terrain:
  - polygon: [[0, 544], [48, 640], [288, 640], [400, 544], [432, 384], [560, 384], [576, 512], [848, 512], [832, 608], [848, 704], [0, 704]]
  - polygon: [[1072, 448], [1168, 448], [1184, 704], [1088, 704]]
hives:
  - at: [112, 304]
    bees: 10
    opens: 7
props:
  - kind: bear
    at: [496, 320]
  - kind: portal
    circle: [144, 576, 40]
  - kind: portal
    circle: [1200, 304, 40]
tuning:
  gravity: 300
solution: [[792, 496], [792, 400], [1128, 400], [1128, 304]]
