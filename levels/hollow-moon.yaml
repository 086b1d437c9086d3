format: 1
name: Touchdown
tip: Bees fly straight at the dog. Catch it on a tall stool, behind the well.
countdown: 14
ink: 810
stars: [760, 720]
dogs:
  - at: [1040, 112]
terrain:
  - polygon: [[0, 608], [96, 624], [208, 672], [672, 672], [752, 640], [880, 640], [864, 672], [880, 704], [0, 704]]
  - polygon: [[1216, 704], [1216, 672], [1200, 640], [1280, 640], [1280, 704]]
  - kind: ice
    polygon: [[752, 640], [784, 608], [880, 608], [880, 640]]
  - kind: ice
    box: [1200, 608, 80, 32]
hives:
  - at: [80, 464]
    bees: 16
    opens: 3
zones:
  - kind: well
    circle: [608, 304, 224]
    pull: 5000
tuning:
  gravity: 100
solution: [[840, 592], [984, 368], [1096, 368], [1240, 592]]
