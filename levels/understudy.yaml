format: 1
name: Two dogs
tip: Bees go for the nearest dog. Weigh the first down until it is out of the way.
goal: sting
ink: 1000
stars: [900, 800]
dogs:
  - at: [368, 308]
  - at: [1168, 308]
terrain:
  - polygon: [[0, 0], [512, 0], [544, 128], [224, 160], [224, 352], [272, 352], [272, 672], [464, 672], [464, 352], [1280, 352], [1280, 704], [0, 704]]
  - {kind: glass, box: [272, 352, 192, 32], strength: 10}
hives:
  - {at: [656, 96], bees: 8, opens: 1.5}
props:
  - {kind: bear, at: [944, 288], stings: 4}
solution: [[280, 240], [456, 240], [280, 208], [456, 208], [280, 176]]
