format: 1
name: Low door
tip: Let the dog carry a door. The barn will take it off its back.
goal: reach
countdown: 12
ink: 480
stars: [440, 400]
dogs:
  - {kind: walker, at: [272, 564], speed: 130}
terrain:
  - polygon: [[0, 608], [1248, 608], [1248, 512], [704, 512], [704, 352], [976, 224], [1280, 352], [1280, 704], [0, 704]]
hives:
  - {at: [64, 464], bees: 6, opens: 1}
  - {at: [416, 144], bees: 6, opens: 2}
props:
  - {kind: bone, at: [1184, 576]}
tuning:
  bee_mass: 0.3
  line_density: 0.016
solution: [[184, 592], [184, 496], [360, 496], [360, 400]]
