format: 1
name: Merry-go-round
tip: The dog needs a wall up there to turn at. Send one ahead.
goal: reach
countdown: 9
ink: 560
stars: [420, 300]
dogs:
  - {kind: walker, at: [464, 596], speed: 140}
terrain:
  - polygon: [[0, 480], [496, 480], [496, 512], [192, 512], [160, 640], [720, 640], [720, 672], [912, 672], [912, 640], [1280, 640], [1280, 704], [0, 704]]
hives:
  - {at: [1200, 560], bees: 10, opens: 7}
zones:
  - {kind: no_draw, box: [112, 0, 448, 480]}
props:
  - {kind: spring, box: [720, 640, 192, 32], speed: 900, tilt: -25}
  - {kind: bone, at: [56, 448]}
solution: [[920, 592], [792, 592], [760, 496]]
