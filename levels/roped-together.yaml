format: 1
name: Roped together
tip: Each dog slides off its own side. Hang them both on one rope over the summit.
ink: 1300
stars: [1130, 950]
dogs:
  - at: [1184, 528]
  - at: [976, 272]
terrain:
  - kind: ice
    polygon: [[1280, 672], [1104, 544], [1104, 192], [1072, 160], [1040, 192], [1040, 288], [848, 448], [896, 544], [880, 704], [1280, 704]]
  - polygon: [[0, 288], [112, 192], [240, 352], [352, 320], [512, 512], [608, 544], [672, 704], [0, 704]]
hives:
  - at: [1216, 176]
    bees: 8
  - at: [528, 240]
    bees: 10
solution: [[1240, 560], [1240, 432], [1096, 144], [904, 208], [904, 368]]
