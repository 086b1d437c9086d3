format: 1
name: Adrift
tip: A closed boat blows out to sea. Drop an anchor between the rocks.
ink: 1250
stars: [1130, 1000]
dogs:
  - at: [944, 372]
terrain:
  - polygon: [[1280, 320], [1200, 352], [1152, 448], [1104, 688], [960, 688], [944, 576], [896, 544], [896, 688], [816, 688], [816, 544], [752, 576], [688, 688], [0, 688], [0, 704], [1280, 704]]
hives:
  - at: [1104, 144]
    bees: 10
zones:
  - kind: wind
    box: [0, 256, 1152, 192]
    push_x: -400
hazards:
  - kind: water
    polygon: [[1152, 448], [0, 448], [0, 688], [1104, 688]]
tuning:
  bee_mass: 0.5
solution: [[856, 464], [1032, 464], [1032, 304], [856, 304], [856, 656]]
