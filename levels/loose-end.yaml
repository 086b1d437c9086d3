format: 1
name: Two bears
tip: Lifters make for the line's nearer end. Leave both ends with the far bear.
goal: sting
countdown: 12
ink: 1100
stars: [1000, 900]
dogs:
  - at: [784, 596]
terrain:
  - polygon: [[0, 448], [128, 512], [688, 512], [704, 640], [864, 640], [880, 512], [1280, 512], [1280, 704], [0, 704]]
hives:
  - {kind: lifter, at: [160, 192], bees: 10}
props:
  - {kind: bear, at: [416, 448]}
  - {kind: bear, at: [1136, 448]}
solution: [[1032, 464], [648, 464], [648, 400], [1032, 400]]
