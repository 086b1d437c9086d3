format: 1
name: Trapeze
tip: A swing never lets go. Draw a shallow seat, with a keel to trip on the ledge.
goal: reach
countdown: 6
ink: 720
stars: [660, 600]
dogs:
  - at: [256, 208]
terrain:
  - polygon: [[0, 0], [1280, 0], [1280, 96], [1024, 32], [256, 32], [0, 64]]
  - polygon: [[784, 704], [752, 656], [752, 624], [1200, 624], [1216, 544], [1280, 512], [1280, 704]]
hives:
  - {at: [1168, 240], bees: 10, opens: 3}
props:
  - {kind: rope, line: [[648, 32], [344, 112]]}
  - {kind: bone, at: [1120, 576]}
solution: [[360, 112], [216, 112], [200, 144], [184, 240], [264, 336], [168, 368]]
