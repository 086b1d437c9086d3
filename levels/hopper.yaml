format: 1
name: Threshing floor
tip: Let a long tray tip until the floor stops it, and give its low end a lip.
goal: reach
ink: 1100
stars: [980, 880]
dogs:
  - at: [440, 180]
  - at: [920, 180]
terrain:
  - polygon: [[0, 480], [128, 512], [224, 640], [256, 672], [1216, 672], [1280, 576], [1280, 704], [0, 704]]
hives:
  - at: [1176, 176]
    bees: 10
    opens: 2
hazards:
  - kind: spikes
    box: [256, 640, 960, 32]
props:
  - kind: nail
    at: [520, 272]
solution: [[344, 272], [1032, 272], [1032, 144]]
