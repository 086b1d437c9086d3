format: 1
name: Square peg
tip: The crate ends up on the bone. Give the bridge a roomy pocket to drop it in.
goal: reach
countdown: 12
ink: 860
stars: [780, 700]
dogs:
  - {kind: walker, at: [96, 372], speed: 130}
terrain:
  - polygon: [[0, 352], [32, 416], [400, 416], [400, 448], [496, 448], [480, 576], [432, 704], [0, 704]]
  - polygon: [[752, 448], [1184, 448], [1184, 288], [1216, 224], [1280, 208], [1280, 704], [816, 704], [768, 576]]
hives:
  - {at: [928, 128], bees: 8, opens: 9}
props:
  - {kind: crate, box: [208, 320, 128, 96]}
  - {kind: bone, at: [1120, 416]}
solution: [[424, 432], [520, 432], [552, 560], [696, 560], [728, 432], [808, 432]]
