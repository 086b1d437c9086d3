format: 1
name: The long way up
tip: A hook round the far end jams on the floor. Grip the near end in a fork.
goal: reach
ink: 1100
stars: [1000, 880]
dogs:
  - at: [304, 372]
terrain:
  - polygon: [[0, 224], [64, 320], [128, 608], [224, 672], [544, 672], [640, 608], [1120, 608], [1184, 384], [1280, 288], [1280, 704], [0, 704]]
hives:
  - {at: [1072, 160], bees: 8, opens: 1}
props:
  - {kind: spinner, box: [592, 464, 224, 32], speed: 0.5}
  - {kind: bone, at: [656, 80]}
solution: [[232, 432], [664, 432], [536, 464], [552, 528], [744, 528]]
