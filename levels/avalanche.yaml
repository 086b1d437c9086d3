format: 1
name: Avalanche
tip: The boulder needs a run-up. Spare the glass, and tap it off the far end.
countdown: 13
ink: 480
stars: [420, 320]
dogs:
  - at: [1008, 308]
terrain:
  - kind: ice
    polygon: [[0, 128], [112, 192], [224, 464], [272, 544], [336, 600], [416, 632], [496, 640], [592, 616], [752, 528], [752, 704], [0, 704]]
  - polygon: [[752, 528], [816, 576], [784, 608], [784, 688], [928, 688], [928, 608], [896, 576], [944, 512], [944, 352], [1072, 352], [1104, 544], [1184, 608], [1280, 576], [1280, 704], [752, 704]]
  - circle: [560, 272, 32]
  - kind: glass
    box: [304, 256, 224, 32]
    strength: 7
hives:
  - kind: lifter
    at: [856, 640]
    bees: 10
    opens: 7
    strength: 9
zones:
  - kind: no_draw
    polygon: [[704, 192], [1072, 192], [1072, 352], [944, 352], [944, 688], [704, 688]]
props:
  - kind: boulder
    circle: [368, 200, 56]
    mass: 6
  - kind: nail
    at: [440, 48]
solution: [[392, 48], [616, 48], [600, 80]]
