format: 1
name: Every door
tip: Scouts find any way in. Shut the door and the chimney with one line.
ink: 570
stars: [540, 500]
dogs:
  - at: [1104, 596]
terrain:
  - polygon: [[0, 288], [112, 224], [240, 416], [400, 480], [560, 640], [1280, 640], [1280, 704], [0, 704]]
  - polygon: [[880, 544], [880, 480], [1040, 416], [1040, 480], [928, 512], [928, 544]]
  - polygon: [[1120, 416], [1200, 384], [1280, 416], [1280, 640], [1216, 640], [1216, 512], [1120, 480]]
hives:
  - kind: scout
    at: [400, 272]
    bees: 14
zones:
  - kind: no_draw
    box: [896, 448, 320, 192]
solution: [[1128, 368], [1032, 336], [888, 400], [856, 560]]
