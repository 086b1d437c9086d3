format: 1
name: Two on a slope
tip: A ramp on one long leg turns the boulder. It bowls the dogs indoors.
ink: 440
stars: [410, 360]
dogs:
  - at: [448, 440]
  - at: [624, 400]
terrain:
  - polygon: [[0, 256], [128, 256], [128, 352], [240, 352], [240, 480], [224, 512], [64, 512], [64, 688], [448, 688], [448, 560], [384, 560], [384, 512], [768, 416], [832, 416], [832, 672], [1008, 672], [1008, 448], [1056, 448], [1056, 416], [1088, 416], [1120, 544], [1280, 544], [1280, 704], [0, 704]]
hives:
  - at: [304, 128]
    bees: 7
    opens: 5
  - at: [1184, 256]
    bees: 7
    opens: 4
props:
  - kind: boulder
    circle: [912, 112, 88]
    mass: 40
tuning:
  dog_mass: 2
solution: [[808, 368], [968, 304], [1032, 432]]
