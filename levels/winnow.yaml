format: 1
name: Threshing day
tip: A flat lid pins the dog. Hang a steep slope under it.
goal: reach
ink: 1000
stars: [860, 740]
dogs:
  - {kind: walker, at: [144, 596], speed: 140}
  - {at: [1152, 436]}
terrain:
  - polygon: [[0, 640], [784, 640], [784, 480], [1248, 480], [1248, 192], [768, 192], [768, 32], [576, 32], [576, 192], [288, 192], [560, 0], [784, 0], [1280, 128], [1280, 704], [0, 704]]
hives:
  - {at: [672, 96], bees: 10, opens: 1.5}
zones:
  - {kind: wind, box: [544, 32, 272, 608], push_x: 0, push_y: -1600}
tuning:
  bee_mass: 0.3
  line_density: 0.016
solution: [[520, 240], [840, 240], [600, 432]]
