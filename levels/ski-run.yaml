format: 1
name: Crevasses
tip: A ski passes under the bone. Make a sleigh, with a seat above its runner.
goal: reach
ink: 880
stars: [820, 740]
dogs:
  - at: [176, 84]
terrain:
  - kind: ice
    polygon: [[0, 304], [384, 400], [368, 704], [0, 704]]
  - kind: ice
    polygon: [[528, 448], [704, 496], [688, 704], [560, 704]]
  - kind: ice
    polygon: [[848, 536], [1088, 576], [1088, 704], [896, 704]]
  - polygon: [[1088, 576], [1248, 576], [1248, 416], [1280, 384], [1280, 704], [1088, 704]]
hives:
  - at: [912, 128]
    bees: 10
    opens: 5
props:
  - kind: bone
    at: [1056, 400]
solution: [[248, 208], [56, 176], [40, 272], [344, 368], [408, 336]]
