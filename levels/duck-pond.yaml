format: 1
name: Farm pond
tip: Brace the plank under the roof, and the brace is a door as well.
goal: reach
ink: 960
stars: [820, 665]
dogs:
  - {kind: walker, at: [112, 244], speed: 130}
terrain:
  - polygon: [[0, 288], [224, 288], [448, 320], [448, 352], [96, 352], [96, 512], [608, 512], [624, 584], [1280, 584], [1280, 704], [0, 704]]
hives:
  - {at: [184, 432], bees: 10, opens: 1}
hazards:
  - {kind: water, polygon: [[616, 552], [1280, 552], [1280, 584], [624, 584]]}
props:
  - {kind: bone, at: [512, 480]}
  - {kind: bone, at: [944, 480]}
tuning:
  bee_mass: 0.3
  line_density: 0.016
solution: [[904, 496], [408, 496], [408, 336]]
