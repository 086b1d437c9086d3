format: 1
name: Deep roots
tip: Lifters go for the nearer end, even if it is buried. Put both ends by the bear.
goal: sting
ink: 1100
stars: [1020, 940]
seed: 2
dogs:
  - at: [640, 500]
terrain:
  - polygon: [[0, 160], [96, 192], [112, 448], [160, 512], [256, 544], [496, 544], [496, 672], [528, 672], [528, 544], [1088, 544], [1184, 448], [1280, 416], [1280, 704], [0, 704]]
hives:
  - {kind: lifter, at: [208, 256], bees: 9}
props:
  - {kind: bear, at: [992, 480], stings: 5, range: 224}
solution: [[824, 432], [584, 400], [504, 528], [584, 432], [728, 432], [824, 528]]
