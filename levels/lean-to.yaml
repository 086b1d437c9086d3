format: 1
name: Farmyard
tip: Bridge and roof can be one line, if they join beyond the bone.
goal: reach
ink: 1600
stars: [1400, 1200]
dogs:
  - {kind: walker, at: [240, 500], speed: 120}
terrain:
  - polygon: [[0, 704], [0, 352], [64, 320], [256, 224], [464, 352], [464, 384], [112, 384], [112, 544], [448, 544], [576, 624], [640, 624], [768, 544], [1088, 544], [1280, 480], [1280, 704]]
hives:
  - {at: [704, 144], bees: 7, opens: 0.5}
  - {at: [1120, 304], bees: 7, opens: 0.5}
hazards:
  - {kind: water, polygon: [[461, 552], [755, 552], [640, 624], [576, 624]]}
props:
  - {kind: bone, at: [832, 512]}
tuning:
  bee_mass: 0.3
  line_density: 0.016
solution: [[392, 496], [904, 496], [888, 336], [424, 272]]
