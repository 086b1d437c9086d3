format: 1
name: Hatch
tip: The well will lift the hatch. Latch it with a bar under the peg.
ink: 360
stars: [320, 290]
dogs:
  - at: [416, 628]
terrain:
  - polygon: [[0, 352], [112, 320], [208, 384], [272, 416], [272, 464], [208, 464], [208, 544], [272, 544], [272, 672], [560, 672], [560, 544], [640, 544], [656, 496], [832, 496], [928, 608], [1088, 640], [1184, 576], [1280, 576], [1280, 704], [0, 704]]
  - circle: [656, 416, 28]
hives:
  - kind: scout
    at: [1088, 320]
    bees: 12
zones:
  - kind: well
    circle: [496, 224, 448]
    pull: 1300
  - kind: no_draw
    polygon: [[208, 464], [272, 464], [272, 416], [400, 416], [400, 544], [560, 544], [560, 672], [272, 672], [272, 544], [208, 544]]
props:
  - kind: crate
    box: [224, 496, 384, 48]
    mass: 3
tuning:
  gravity: 200
solution: [[568, 464], [712, 432], [792, 464]]
