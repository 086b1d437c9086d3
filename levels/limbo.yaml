format: 1
name: Downhill
tip: No slide is steep enough. Stand one on a single leg, and let it topple.
goal: reach
ink: 1100
stars: [1000, 880]
dogs:
  - at: [384, 148]
terrain:
  - polygon: [[0, 128], [96, 224], [256, 224], [160, 352], [176, 608], [464, 608], [496, 704], [0, 704]]
  - polygon: [[864, 480], [1056, 480], [1184, 352], [1280, 320], [1280, 704], [912, 704]]
hives:
  - {at: [1104, 128], bees: 8, opens: 3}
props:
  - {kind: bone, at: [896, 432]}
solution: [[376, 592], [312, 240], [584, 240], [760, 176]]
