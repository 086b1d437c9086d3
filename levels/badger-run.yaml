format: 1
name: Rude awakening
tip: The boulder follows the bear and hides him. Let it push a ram instead.
goal: sting
ink: 560
countdown: 11
stars: [520, 470]
dogs:
  - {at: [944, 628]}
terrain:
  - polygon: [[0, 128], [96, 208], [176, 248], [240, 256], [240, 288], [304, 288], [272, 480], [288, 704], [0, 704]]
  - polygon: [[512, 320], [736, 320], [752, 448], [752, 672], [1024, 672], [1040, 608], [1008, 544], [880, 544], [896, 448], [944, 384], [1056, 352], [1184, 352], [1280, 288], [1280, 704], [480, 704], [496, 480]]
  - {kind: ice, box: [512, 288, 224, 32]}
  - polygon: [[448, 0], [816, 0], [784, 96], [720, 128], [560, 128]]
hives:
  - {at: [1040, 128], bees: 6, opens: 4}
props:
  - {kind: bear, at: [688, 224], range: 160}
  - {kind: boulder, circle: [72, 108, 60]}
solution: [[280, 176], [280, 272], [600, 240]]
