format: 1
name: Parking spot
tip: Stop the dog under the zapper, with a post in the right crack.
ink: 220
stars: [190, 160]
dogs:
  - at: [1152, 244]
terrain:
  - kind: ice
    polygon: [[1280, 256], [1056, 352], [960, 384], [960, 480], [928, 480], [928, 400], [640, 480], [640, 576], [608, 576], [608, 496], [384, 560], [368, 704], [1280, 704]]
  - polygon: [[0, 320], [64, 384], [112, 608], [128, 704], [0, 704]]
hives:
  - at: [560, 144]
    bees: 10
    opens: 2
  - at: [720, 128]
    bees: 10
    opens: 2
hazards:
  - kind: zapper
    polygon: [[512, 336], [832, 240], [832, 272], [512, 368]]
solution: [[632, 592], [616, 464]]
