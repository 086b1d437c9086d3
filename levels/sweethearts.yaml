format: 1
name: Sweethearts
tip: The free balloon would carry a roof away. Pitch yours below it.
goal: reach
countdown: 5
ink: 1100
stars: [900, 740]
dogs:
  - at: [752, 624]
  - at: [1168, 624]
terrain:
  - polygon: [[0, 480], [192, 480], [384, 544], [448, 704], [0, 704]]
hives:
  - {at: [240, 240], bees: 10, opens: 1}
props:
  - {kind: balloon, at: [960, 208], lift: 24, string: 176}
  - {kind: balloon, at: [752, 448], lift: 11, string: 136}
  - {kind: balloon, at: [1168, 448], lift: 11, string: 136}
solution: [[664, 400], [960, 272], [1256, 400]]
