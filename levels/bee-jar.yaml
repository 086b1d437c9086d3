format: 1
name: Cold storage
tip: Ink alone is too light. Noose the boulder, and swing it from the nail.
goal: reach
ink: 760
stars: [700, 600]
dogs:
  - at: [688, 592]
terrain:
  - polygon: [[0, 256], [128, 96], [256, 192], [400, 128], [560, 288], [784, 368], [784, 416], [400, 416], [224, 448], [192, 544], [192, 704], [0, 704]]
  - kind: ice
    polygon: [[192, 544], [784, 656], [848, 672], [928, 688], [912, 704], [192, 704]]
  - kind: ice
    polygon: [[656, 0], [1040, 0], [1008, 48], [928, 64], [928, 224], [896, 240], [864, 224], [864, 80], [720, 48]]
  - kind: glass
    box: [784, 368, 64, 304]
    strength: 32
hives:
  - at: [320, 496]
    bees: 10
    opens: 3
props:
  - kind: boulder
    circle: [1056, 176, 48]
    mass: 50
  - kind: nail
    at: [760, 192]
  - kind: bone
    at: [944, 624]
solution: [[744, 144], [808, 272], [1080, 272], [1144, 144]]
