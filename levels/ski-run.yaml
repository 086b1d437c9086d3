format: 1
name: Crevasses
tip: There is ink for one bridge, so take it along. Make a ski with a raised tip.
goal: reach
ink: 480
stars: [460, 420]
dogs:
  - at: [176, 84]
terrain:
  - kind: ice
    polygon: [[0, 176], [384, 272], [368, 704], [0, 704]]
  - kind: ice
    polygon: [[544, 304], [704, 352], [688, 704], [560, 704]]
  - kind: ice
    polygon: [[864, 384], [1088, 448], [1088, 704], [896, 704]]
  - polygon: [[1088, 448], [1248, 448], [1248, 288], [1280, 256], [1280, 704], [1088, 704]]
hives:
  - at: [912, 128]
    bees: 10
    opens: 5
props:
  - kind: bone
    at: [1056, 384]
solution: [[8, 144], [216, 208], [328, 208], [392, 176]]
