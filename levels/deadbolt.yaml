format: 1
name: The mine shaft
tip: The wheel is a door while it lies flat. Bolt it from the slot in the wall.
ink: 260
stars: [240, 210]
dogs:
  - at: [496, 628]
  - at: [624, 628]
terrain:
  - polygon: [[0, 320], [128, 192], [288, 192], [416, 128], [416, 672], [832, 672], [832, 384], [976, 384], [976, 336], [832, 336], [832, 192], [976, 160], [1120, 288], [1280, 224], [1280, 704], [0, 704]]
hives:
  - at: [752, 128]
    bees: 16
zones:
  - kind: no_draw
    box: [416, 384, 416, 288]
props:
  - kind: spinner
    box: [432, 280, 384, 16]
    speed: 0.6
solution: [[904, 368], [936, 368], [760, 400]]
