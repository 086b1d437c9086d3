format: 1
name: Two courses
tip: The bridge must fall behind the dog. Leave it short, and hang it on the bomb.
goal: reach
countdown: 13
ink: 720
stars: [570, 500]
dogs:
  - {kind: walker, at: [352, 372], speed: 140}
terrain:
  - polygon: [[0, 352], [64, 352], [160, 416], [528, 416], [528, 672], [944, 672], [944, 416], [1216, 416], [1216, 256], [1280, 224], [1280, 704], [0, 704]]
  - polygon: [[752, 128], [1280, 128], [1280, 224], [1216, 160], [752, 160]]
hives:
  - {at: [128, 144], bees: 10, opens: 8}
props:
  - {kind: bomb, circle: [824, 96, 32], fuse: 5, reach: 160}
  - {kind: rope, line: [[824, 112], [824, 400]]}
  - {kind: bone, at: [1104, 384]}
  - {kind: bone, at: [880, 576]}
solution: [[440, 336], [776, 400], [872, 400]]
