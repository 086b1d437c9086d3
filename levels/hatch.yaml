format: 1
name: Hatch
tip: The well pulls down what is above it. Build a steeple, not a lid.
ink: 1000
stars: [960, 900]
dogs:
  - at: [816, 628]
terrain:
  - polygon: [[0, 416], [96, 448], [176, 544], [272, 608], [416, 672], [560, 640], [672, 544], [736, 544], [736, 672], [896, 672], [896, 544], [960, 544], [1072, 640], [1216, 672], [1280, 656], [1280, 704], [0, 704]]
hives:
  - at: [416, 592]
    bees: 6
    opens: 1.5
  - at: [1216, 592]
    bees: 6
    opens: 1.5
zones:
  - kind: well
    circle: [816, 352, 272]
    pull: 1900
  - kind: no_draw
    box: [736, 544, 160, 128]
tuning:
  gravity: 130
solution: [[712, 528], [816, 144], [920, 528]]
