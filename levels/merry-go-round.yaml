format: 1
name: Merry-go-round
tip: The dog needs a wall up there to turn at. Send one ahead.
goal: reach
countdown: 6
ink: 560
stars: [420, 300]
dogs:
  - {kind: walker, at: [464, 596], speed: 140}
terrain:
  - polygon: [[0, 448], [544, 448], [544, 480], [192, 480], [160, 640], [736, 640], [736, 672], [896, 672], [896, 640], [1280, 640], [1280, 704], [0, 704]]
hives:
  - {at: [1136, 208], bees: 10, opens: 3}
zones:
  - {kind: no_draw, box: [112, 0, 480, 448]}
props:
  - {kind: spring, box: [736, 640, 160, 32], speed: 900, tilt: -20}
  - {kind: bone, at: [88, 416]}
solution: [[920, 592], [792, 592], [760, 496]]
