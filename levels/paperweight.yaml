format: 1
name: Two doors
tip: The boulder rolls back. Run the lid on up the slope, to chock it.
ink: 660
stars: [610, 560]
dogs:
  - at: [1184, 148]
  - at: [64, 116]
hives:
  - {at: [560, 640], bees: 4, opens: 1}
  - {at: [1184, 464], bees: 10, opens: 3}
props:
  - {kind: boulder, circle: [232, 128, 80], mass: 20}
tuning:
  bee_mass: 0.4
  line_density: 0.016
terrain:
  - polygon: [[0, 160], [128, 160], [160, 320], [272, 480], [352, 528], [416, 544], [416, 688], [688, 688], [688, 544], [1040, 512], [1248, 512], [1248, 416], [1040, 416], [1072, 192], [1280, 192], [1280, 704], [0, 704]]
solution: [[376, 496], [904, 496]]
