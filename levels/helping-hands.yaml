format: 1
name: High and dry
tip: Scoop up the dog from the nail, and hold a handle well out to the lifters.
goal: reach
ink: 1100
stars: [960, 830]
dogs:
  - at: [800, 512]
terrain:
  - polygon: [[0, 256], [96, 192], [208, 352], [304, 384], [352, 640], [1056, 640], [1136, 576], [1216, 384], [1280, 352], [1280, 704], [0, 704]]
hives:
  - kind: lifter
    at: [1104, 480]
    bees: 10
    strength: 10
props:
  - kind: nail
    at: [424, 432]
  - kind: bone
    at: [768, 272]
solution: [[376, 400], [696, 592], [888, 592], [888, 432], [968, 464]]
