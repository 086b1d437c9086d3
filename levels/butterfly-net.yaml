format: 1
name: Stuck at home
tip: Scoop the bees out of the well, with a spade so flat that they can fly off it.
goal: sting
ink: 800
stars: [760, 700]
dogs:
  - at: [1168, 244]
terrain:
  - polygon: [[0, 480], [128, 576], [256, 672], [672, 672], [800, 576], [864, 288], [1280, 288], [1280, 704], [0, 704]]
hives:
  - at: [464, 464]
    bees: 10
zones:
  - kind: well
    circle: [464, 464, 208]
    pull: 3000
props:
  - kind: balloon
    at: [464, 176]
    lift: 50
  - kind: bear
    at: [976, 224]
tuning:
  gravity: 300
solution: [[488, 272], [312, 560], [600, 560]]
