format: 1
name: Boardwalk
tip: A slanted rope pulls the plank away. Moor it between two piles.
goal: reach
countdown: 9
ink: 1200
stars: [920, 800]
dogs:
  - {kind: walker, at: [80, 404], speed: 140, waits: 2}
terrain:
  - polygon: [[0, 0], [1280, 0], [1280, 96], [1216, 32], [256, 32], [0, 96]]
  - box: [0, 448, 144, 256]
  - box: [240, 448, 64, 256]
hives:
  - {at: [144, 208], bees: 10, opens: 7}
props:
  - {kind: rope, line: [[1176, 32], [744, 400]]}
  - {kind: bone, at: [648, 320]}
solution: [[192, 528], [192, 400], [696, 400], [824, 400]]
