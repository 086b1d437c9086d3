format: 1
name: First steps
tip: The dog walks by itself. A bridge can be a lid as well.
goal: reach
ink: 700
stars: [540, 420]
dogs:
  - {kind: walker, at: [176, 436], speed: 140}
terrain:
  - polygon: [[0, 448], [64, 448], [112, 480], [464, 480], [480, 608], [528, 672], [880, 672], [912, 608], [864, 544], [688, 544], [672, 480], [960, 480], [1088, 448], [1280, 448], [1280, 704], [0, 704]]
hives:
  - {at: [816, 608], bees: 10, opens: 0.5}
props:
  - {kind: bone, at: [1136, 416]}
tuning:
  bee_mass: 0.3
  line_density: 0.016
solution: [[408, 432], [728, 432]]
