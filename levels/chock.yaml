format: 1
name: Chock
tip: That boulder is a good door until it rolls. Plant a stake in the crack.
ink: 280
stars: [250, 210]
dogs:
  - at: [336, 532]
terrain:
  - polygon: [[0, 384], [96, 384], [96, 480], [208, 480], [208, 576], [480, 576], [640, 496], [784, 464], [784, 576], [816, 576], [816, 456], [992, 416], [1200, 416], [1200, 288], [1008, 256], [864, 288], [864, 192], [1040, 192], [1040, 128], [1280, 128], [1280, 704], [0, 704]]
hives:
  - at: [1120, 352]
    bees: 12
zones:
  - kind: no_draw
    polygon: [[864, 288], [1008, 256], [1200, 288], [1200, 416], [992, 416], [864, 445]]
  - kind: no_draw
    box: [208, 320, 272, 256]
props:
  - kind: boulder
    circle: [896, 364, 72]
solution: [[776, 624], [824, 400]]
