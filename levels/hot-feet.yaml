format: 1
name: Hot feet
tip: Lava burns the whole line. Rest a hood on the dog, with its hem held clear.
ink: 420
stars: [330, 250]
dogs:
  - at: [464, 532]
terrain:
  - polygon: [[0, 192], [96, 160], [192, 320], [304, 352], [400, 416], [400, 576], [496, 576], [496, 704], [0, 704]]
  - polygon: [[1280, 288], [1216, 352], [1152, 576], [1120, 704], [1280, 704]]
hives:
  - at: [992, 336]
    bees: 14
hazards:
  - kind: lava
    polygon: [[496, 576], [1152, 576], [1120, 704], [496, 704]]
solution: [[392, 464], [472, 496], [520, 496], [520, 560]]
