format: 1
name: Windfall
tip: A flat lid keeps most bees in. Give them room under it, and they lift the dog.
goal: sting
ink: 860
stars: [640, 325]
dogs:
  - at: [592, 432]
terrain:
  - polygon: [[0, 160], [192, 96], [400, 128], [448, 224], [432, 576], [496, 576], [512, 672], [672, 672], [688, 576], [960, 576], [1088, 512], [1056, 384], [960, 320], [848, 288], [848, 256], [1120, 256], [1280, 192], [1280, 704], [0, 704]]
hives:
  - {at: [592, 632], bees: 16}
props:
  - {kind: bear, at: [864, 192], range: 288, mass: 50}
tuning:
  line_density: 0.004
  bee_mass: 1.2
solution: [[456, 560], [504, 496], [696, 528], [712, 560]]
