format: 1
name: Dark side
tip: Bees shove any line off the portal. Hook the boulder into the well, as a plug.
countdown: 12
ink: 660
stars: [570, 490]
dogs:
  - at: [864, 596]
  - at: [1200, 340]
terrain:
  - polygon: [[0, 608], [128, 656], [432, 672], [512, 608], [576, 512], [624, 516], [672, 512], [720, 608], [784, 640], [960, 640], [1072, 592], [1120, 480], [1136, 384], [1280, 384], [1280, 704], [0, 704]]
hives:
  - at: [64, 112]
    bees: 10
    opens: 3
zones:
  - kind: well
    circle: [352, 304, 256]
    pull: 3600
props:
  - kind: portal
    circle: [352, 304, 40]
  - kind: portal
    circle: [976, 368, 40]
  - kind: boulder
    circle: [624, 440, 72]
tuning:
  gravity: 100
solution: [[728, 464], [712, 336], [488, 304]]
