format: 1
name: Back door
tip: Lay a lid on the back door, and let the front door hang from it.
ink: 900
stars: [780, 660]
dogs:
  - at: [856, 436]
terrain:
  - polygon: [[800, 384], [800, 288], [864, 288], [896, 320], [896, 384]]
  - polygon: [[1280, 256], [1152, 288], [992, 320], [992, 480], [800, 480], [816, 608], [864, 704], [1280, 704]]
  - polygon: [[0, 480], [144, 512], [256, 608], [272, 704], [0, 704]]
hives:
  - at: [336, 368]
    bees: 8
  - at: [1088, 112]
    bees: 4
solution: [[1048, 272], [776, 240], [776, 528]]
