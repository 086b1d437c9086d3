format: 1
name: Sunbathers
tip: No bee can fly against this wind. It is a roof, and lacks only a low wall.
ink: 520
stars: [400, 340]
dogs:
  - at: [176, 612]
  - at: [296, 612]
  - at: [416, 612]
  - at: [536, 612]
terrain:
  - polygon: [[0, 512], [48, 544], [96, 656], [608, 656], [720, 512], [1024, 512], [1136, 608], [1280, 656], [1280, 704], [0, 704]]
hives:
  - {at: [1200, 272], bees: 10}
zones:
  - {kind: wind, box: [0, 0, 1072, 384], push_x: 1250}
tuning:
  bee_mass: 0.25
  line_density: 0.016
solution: [[952, 464], [824, 464], [824, 304]]
