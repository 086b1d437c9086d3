format: 1
name: Ice fishing
tip: On ice a dome skates into the lake. Stand one leg in the fishing hole.
ink: 900
stars: [650, 480]
dogs:
  - at: [768, 500]
terrain:
  - polygon: [[0, 256], [64, 192], [144, 352], [208, 384], [272, 544], [272, 704], [0, 704]]
  - kind: ice
    polygon: [[272, 544], [512, 544], [512, 672], [560, 672], [560, 544], [896, 544], [880, 704], [272, 704]]
  - polygon: [[1280, 352], [1216, 448], [1184, 576], [1136, 704], [1280, 704]]
hives:
  - at: [320, 400]
    bees: 16
hazards:
  - kind: water
    polygon: [[896, 576], [1184, 576], [1136, 704], [880, 704]]
solution: [[520, 560], [568, 560], [744, 432], [840, 432], [856, 528]]
