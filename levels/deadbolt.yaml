format: 1
name: Deadbolt
tip: The wheel is a door while it lies flat. Bolt it from the slot in the wall.
ink: 260
stars: [240, 210]
dogs:
  - at: [512, 628]
  - at: [736, 628]
terrain:
  - polygon: [[0, 320], [128, 192], [288, 224], [416, 192], [416, 672], [832, 672], [832, 512], [976, 512], [976, 464], [832, 464], [832, 192], [976, 160], [1120, 288], [1280, 224], [1280, 704], [0, 704]]
hives:
  - at: [560, 176]
    bees: 16
zones:
  - kind: no_draw
    box: [416, 512, 416, 160]
props:
  - kind: spinner
    box: [432, 408, 384, 16]
    speed: 0.6
solution: [[936, 496], [760, 496]]
