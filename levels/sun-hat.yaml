format: 1
name: Two by two
tip: No roof is long enough. Let the dogs carry one on their backs.
goal: reach
ink: 860
stars: [740, 610]
dogs:
  - {kind: walker, at: [208, 564], speed: 130}
  - {kind: walker, at: [496, 564], speed: 130}
terrain:
  - polygon: [[0, 608], [1280, 608], [1280, 704], [0, 704]]
hives:
  - {at: [80, 304], bees: 6}
  - {at: [1088, 176], bees: 6, opens: 0.5}
props:
  - {kind: bone, at: [1200, 576]}
tuning:
  bee_radius: 30
  bee_mass: 0.3
  line_density: 0.016
solution: [[120, 528], [120, 464], [584, 464], [584, 496]]
