format: 1
name: Swing boat
tip: A swing ends as far beyond its knot as it began. Reach for the far rope.
goal: reach
countdown: 6
ink: 1100
stars: [1000, 900]
dogs:
  - at: [240, 272]
terrain:
  - polygon: [[0, 0], [1280, 0], [1280, 96], [1024, 32], [256, 32], [0, 96]]
  - polygon: [[0, 544], [48, 544], [112, 704], [0, 704]]
  - polygon: [[1088, 704], [1152, 544], [1280, 512], [1280, 704]]
hives:
  - {at: [1168, 208], bees: 10, opens: 2}
props:
  - {kind: rope, line: [[392, 32], [248, 144]]}
  - {kind: rope, line: [[616, 32], [616, 144]]}
  - {kind: bone, at: [848, 480]}
solution: [[664, 112], [600, 176], [344, 304], [280, 368], [168, 368], [136, 240]]
