format: 1
name: The long way
tip: You cannot shut them out. Close the one gap that every short cut needs.
ink: 210
stars: [200, 180]
dogs:
  - at: [144, 628]
terrain:
  - polygon: [[0, 224], [208, 224], [208, 256], [0, 288]]
  - polygon: [[304, 224], [480, 224], [464, 288], [320, 288]]
  - polygon: [[576, 224], [1040, 224], [1008, 288], [592, 288]]
  - polygon: [[0, 448], [368, 448], [368, 512], [0, 512]]
  - polygon: [[480, 448], [1072, 448], [1024, 512], [480, 512]]
  - polygon: [[0, 672], [1120, 672], [1232, 576], [1280, 320], [1280, 704], [0, 704]]
hives:
  - kind: scout
    at: [208, 112]
    bees: 14
zones:
  - kind: no_draw
    box: [0, 512, 560, 160]
solution: [[360, 432], [488, 432]]
