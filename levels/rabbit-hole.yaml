format: 1
name: Rabbit hole
tip: The walls are already there. All that is missing is a lid.
ink: 480
stars: [370, 280]
dogs:
  - at: [976, 596]
terrain:
  - polygon: [[0, 608], [224, 608], [480, 544], [752, 416], [928, 416], [928, 480], [848, 544], [848, 640], [1120, 640], [1120, 544], [1040, 480], [1040, 416], [1184, 416], [1280, 448], [1280, 704], [0, 704]]
hives:
  - at: [672, 176]
    bees: 12
solution: [[872, 368], [1096, 368]]
