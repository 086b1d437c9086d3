format: 1
name: Two dogs
tip: Bees go for the nearest dog. Drop it with a weight too wide to follow.
goal: sting
ink: 1300
stars: [1150, 1000]
dogs:
  - at: [368, 308]
  - at: [1168, 308]
terrain:
  - polygon: [[0, 0], [512, 0], [544, 128], [128, 160], [112, 352], [256, 352], [256, 704], [0, 704]]
  - box: [480, 352, 800, 352]
  - {kind: glass, box: [256, 352, 224, 32], strength: 10}
  - {kind: glass, box: [256, 640, 224, 32], strength: 14}
hives:
  - {at: [688, 96], bees: 8, opens: 1.5}
props:
  - {kind: bear, at: [960, 288], stings: 4}
solution: [[216, 240], [520, 240], [216, 208], [520, 176]]
