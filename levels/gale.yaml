format: 1
name: Gale
tip: The wind takes dog and shelter alike. Moor the shelter to the post.
ink: 900
stars: [690, 540]
dogs:
  - at: [720, 436]
terrain:
  - polygon: [[0, 416], [128, 448], [240, 480], [464, 480], [464, 416], [496, 416], [496, 480], [896, 480], [896, 512], [832, 512], [832, 672], [1280, 672], [1280, 704], [0, 704]]
hives:
  - at: [160, 224]
    bees: 14
zones:
  - kind: wind
    box: [512, 256, 768, 256]
    push_x: 850
hazards:
  - kind: water
    box: [832, 576, 448, 96]
solution: [[440, 432], [440, 368], [776, 368], [792, 464]]
