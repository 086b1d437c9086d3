format: 1
name: Sweethearts
tip: Balloons slide up a slope. Give the two of them one pointed roof.
goal: reach
countdown: 4
ink: 960
stars: [900, 830]
dogs:
  - at: [752, 560]
  - at: [1168, 560]
terrain:
  - polygon: [[0, 480], [192, 480], [384, 544], [448, 704], [0, 704]]
hives:
  - {at: [240, 240], bees: 10, opens: 1}
props:
  - {kind: balloon, at: [752, 384], lift: 11, string: 136}
  - {kind: balloon, at: [1168, 384], lift: 11, string: 136}
solution: [[664, 336], [968, 112], [1256, 336]]
