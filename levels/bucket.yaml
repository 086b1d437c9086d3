format: 1
name: Bucket
tip: Drop a deep bucket on the dog. The line floats, and bees cannot dive.
ink: 800
stars: [680, 560]
dogs:
  - at: [496, 500]
terrain:
  - polygon: [[0, 448], [80, 480], [192, 640], [432, 672], [448, 544], [544, 544], [560, 672], [896, 672], [1056, 576], [1168, 512], [1280, 496], [1280, 704], [0, 704]]
hives:
  - at: [1008, 272]
    bees: 10
zones:
  - kind: no_draw
    box: [304, 384, 384, 176]
hazards:
  - kind: water
    polygon: [[136, 560], [1084, 560], [1056, 576], [896, 672], [432, 672], [192, 640]]
tuning:
  bee_acceleration: 600
  bee_mass: 0.5
solution: [[392, 368], [424, 208], [568, 208], [600, 368]]
