format: 1
name: Gale
tip: The wind takes dog and shelter alike. Moor the shelter to the post.
ink: 900
stars: [690, 540]
dogs:
  - at: [976, 468]
terrain:
  - polygon: [[0, 352], [160, 384], [336, 480], [496, 512], [720, 512], [720, 448], [752, 448], [752, 512], [1136, 512], [1136, 544], [1056, 544], [1056, 672], [1280, 672], [1280, 704], [0, 704]]
hives:
  - at: [400, 256]
    bees: 14
zones:
  - kind: wind
    box: [768, 288, 512, 256]
    push_x: 850
hazards:
  - kind: water
    box: [1056, 576, 224, 96]
solution: [[696, 464], [696, 400], [1032, 400], [1048, 496]]
