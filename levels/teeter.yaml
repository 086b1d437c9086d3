format: 1
name: Last one in
tip: Draw a see-saw. As the dog walks down it, the tail shuts the door.
goal: reach
countdown: 13
ink: 760
stars: [700, 640]
dogs:
  - {kind: walker, at: [128, 596], speed: 100}
terrain:
  - polygon: [[0, 640], [528, 640], [544, 512], [576, 512], [592, 640], [1248, 640], [1248, 480], [736, 272], [224, 480], [224, 432], [736, 192], [1280, 432], [1280, 704], [0, 704]]
hives:
  - {at: [64, 496], bees: 12, opens: 6.3}
props:
  - {kind: bone, at: [1184, 608]}
tuning:
  bee_speed: 320
  bee_mass: 0.15
solution: [[264, 592], [776, 400]]
