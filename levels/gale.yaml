format: 1
name: Gale
tip: The wind takes dog and shelter alike. Build too tall to fit under the cliff.
ink: 1100
stars: [920, 770]
dogs:
  - at: [704, 532]
terrain:
  - polygon: [[0, 416], [160, 448], [336, 544], [432, 576], [1008, 576], [1024, 688], [1280, 688], [1280, 704], [0, 704]]
  - polygon: [[912, 320], [896, 192], [976, 96], [1136, 64], [1280, 96], [1280, 352], [1152, 320]]
hives:
  - at: [240, 256]
    bees: 12
zones:
  - kind: wind
    box: [432, 384, 592, 192]
    push_x: 1100
hazards:
  - kind: water
    polygon: [[1012, 608], [1280, 608], [1280, 688], [1024, 688]]
solution: [[584, 560], [760, 240], [808, 560]]
