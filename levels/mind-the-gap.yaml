format: 1
name: Mind the gap
tip: The dog is about to fall. Catch it from bank to bank.
ink: 800
stars: [590, 440]
dogs:
  - at: [432, 180]
terrain:
  - polygon: [[0, 256], [112, 256], [192, 320], [288, 320], [272, 416], [192, 544], [224, 704], [0, 704]]
  - polygon: [[576, 320], [752, 320], [976, 416], [1280, 448], [1280, 704], [688, 704], [720, 544], [592, 416]]
hives:
  - at: [608, 608]
    bees: 8
solution: [[248, 272], [616, 272]]
