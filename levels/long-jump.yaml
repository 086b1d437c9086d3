format: 1
name: Long jump
tip: The balloon is only a brake. Trail a long tail, for the pad to kick again.
goal: reach
countdown: 6
ink: 800
stars: [700, 560]
dogs:
  - at: [592, 432]
terrain:
  - polygon: [[464, 704], [528, 608], [656, 608], [688, 704]]
  - polygon: [[1024, 704], [1056, 608], [1216, 608], [1280, 512], [1280, 704]]
hives:
  - {at: [176, 176], bees: 10, opens: 2}
props:
  - {kind: spring, box: [528, 576, 128, 32], speed: 600, tilt: 24}
  - {kind: balloon, at: [592, 176], lift: 6, string: 112}
  - {kind: bone, at: [1136, 496]}
solution: [[680, 464], [648, 496], [520, 496], [344, 560]]
