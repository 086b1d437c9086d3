format: 1
name: The grotto
tip: On the Moon a small step is a giant leap. Start the bridge below the rim.
goal: reach
countdown: 11
ink: 800
stars: [700, 520]
dogs:
  - {kind: walker, at: [96, 372], speed: 200}
terrain:
  - polygon: [[0, 0], [1040, 0], [976, 112], [864, 192], [160, 192], [56, 224], [24, 304], [32, 416], [496, 416], [448, 512], [432, 608], [432, 704], [0, 704]]
  - polygon: [[1056, 704], [1056, 528], [1024, 448], [1232, 448], [1248, 288], [1280, 256], [1280, 704]]
hazards:
  - {kind: spikes, box: [432, 576, 624, 128]}
  - {kind: spikes, box: [176, 192, 672, 64]}
hives:
  - {at: [1152, 112], bees: 6, opens: 8}
props:
  - {kind: bone, at: [1152, 416]}
tuning:
  gravity: 100
solution: [[760, 560], [1048, 400]]
