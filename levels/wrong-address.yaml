format: 1
name: Wrong address
tip: Bees shove any ring off the portal. Bring one dog so near that they skip it.
ink: 560
stars: [530, 500]
dogs:
  - at: [864, 112]
  - at: [1184, 324]
terrain:
  - polygon: [[0, 608], [128, 656], [368, 672], [448, 608], [512, 656], [656, 656], [720, 576], [800, 368], [976, 368], [1008, 560], [1072, 576], [1120, 368], [1248, 368], [1280, 448], [1280, 704], [0, 704]]
hives:
  - at: [80, 192]
    bees: 16
    opens: 3
zones:
  - kind: well
    circle: [336, 320, 240]
    pull: 3600
props:
  - kind: portal
    circle: [336, 320, 40]
  - kind: portal
    circle: [1024, 144, 40]
tuning:
  gravity: 300
solution: [[952, 336], [952, 176], [776, 304]]
