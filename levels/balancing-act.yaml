format: 1
name: The plank
tip: The plank tips the dog off. Curl the shelter under its end, on the ledge.
ink: 880
stars: [760, 630]
dogs:
  - at: [752, 340]
terrain:
  - polygon: [[0, 320], [128, 320], [128, 448], [224, 448], [224, 672], [1120, 672], [1120, 528], [864, 480], [864, 448], [1168, 448], [1168, 352], [1280, 352], [1280, 704], [0, 704]]
hives:
  - at: [1120, 176]
    bees: 14
zones:
  - kind: no_draw
    box: [672, 272, 160, 112]
hazards:
  - kind: spikes
    box: [224, 640, 896, 32]
props:
  - kind: seesaw
    box: [288, 384, 528, 16]
solution: [[648, 368], [648, 240], [856, 240], [840, 400], [808, 432], [760, 432]]
