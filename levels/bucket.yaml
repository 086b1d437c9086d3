format: 1
name: Smugglers' cove
tip: A stick floats flat. Draw something that floats tall, for bees cannot dive.
ink: 800
stars: [680, 560]
dogs:
  - at: [176, 468]
terrain:
  - polygon: [[0, 0], [448, 0], [544, 160], [560, 416], [400, 416], [320, 352], [96, 352], [64, 416], [64, 512], [272, 512], [320, 704], [0, 704]]
  - polygon: [[1152, 704], [1200, 544], [1232, 512], [1280, 496], [1280, 704]]
hives:
  - at: [1088, 240]
    bees: 10
    opens: 2
zones:
  - kind: no_draw
    polygon: [[64, 352], [320, 352], [400, 416], [544, 416], [544, 704], [320, 704], [272, 512], [64, 512]]
hazards:
  - kind: water
    polygon: [[280, 544], [1200, 544], [1152, 704], [320, 704]]
tuning:
  bee_acceleration: 600
  bee_mass: 0.5
solution: [[600, 368], [600, 560], [744, 560], [760, 432]]
