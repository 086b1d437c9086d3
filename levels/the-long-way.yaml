format: 1
name: The long way up
tip: Hook the line round the far end of the spinner, and it is a crane.
goal: reach
ink: 1100
stars: [930, 790]
dogs:
  - at: [336, 372]
terrain:
  - polygon: [[0, 224], [64, 320], [128, 608], [224, 672], [992, 672], [1120, 608], [1184, 384], [1280, 288], [1280, 704], [0, 704]]
hives:
  - {at: [1072, 160], bees: 8, opens: 1}
props:
  - {kind: spinner, box: [608, 480, 192, 32], speed: 0.5}
  - {kind: bone, at: [496, 112]}
solution: [[312, 432], [824, 464], [792, 528], [776, 528]]
