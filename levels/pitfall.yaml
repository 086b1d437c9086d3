format: 1
name: Pitfall
tip: Catch the bees low, under a hood on a long ski. They push it to the bear.
goal: sting
ink: 700
stars: [620, 560]
countdown: 12
dogs:
  - at: [1184, 276]
terrain:
  - polygon: [[0, 128], [192, 160], [304, 256], [336, 448], [160, 448], [64, 432], [32, 480], [48, 544], [832, 544], [840, 676], [968, 676], [976, 560], [1024, 560], [1056, 544], [1152, 544], [1136, 384], [1088, 352], [1088, 320], [1280, 320], [1280, 704], [0, 704]]
hives:
  - {at: [112, 496], bees: 8, opens: 1}
props:
  - {kind: bear, at: [904, 612], range: 192, stings: 4, mass: 50}
tuning:
  spawn_seconds: 0.04
  line_density: 0.022
  line_friction: 0.25
solution: [[360, 400], [504, 400], [504, 528], [728, 528]]
