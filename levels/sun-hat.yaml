format: 1
name: Two by two
tip: No roof is long enough. Let the dogs carry one, with a flap at each end.
goal: reach
ink: 860
stars: [740, 610]
dogs:
  - {kind: walker, at: [256, 564], speed: 130}
  - {kind: walker, at: [512, 564], speed: 130}
terrain:
  - polygon: [[0, 608], [1280, 608], [1280, 704], [0, 704]]
hives:
  - {at: [48, 528], bees: 6}
  - {at: [1040, 400], bees: 6}
props:
  - {kind: bone, at: [1200, 576]}
tuning:
  bee_radius: 38
  bee_mass: 0.3
  line_density: 0.016
solution: [[168, 528], [168, 464], [248, 464], [520, 464], [600, 496], [616, 528]]
