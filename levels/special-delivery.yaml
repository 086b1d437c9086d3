format: 1
name: Special delivery
tip: Lava burns the whole line at a touch. Give the basket a long nose.
goal: reach
ink: 1100
stars: [930, 800]
dogs:
  - at: [240, 340]
terrain:
  - polygon: [[0, 0], [1280, 0], [1280, 704], [1168, 704], [1152, 384], [1184, 160], [1152, 64], [0, 64]]
  - polygon: [[576, 672], [624, 512], [640, 512], [768, 640], [864, 640], [976, 512], [992, 512], [1024, 672]]
hives:
  - {at: [80, 528], bees: 8, opens: 5}
zones:
  - {kind: wind, box: [0, 64, 1088, 128], push_x: 800}
hazards:
  - {kind: lava, polygon: [[1104, 64], [1152, 64], [1184, 160], [1152, 384], [1168, 704], [0, 704], [0, 672], [1104, 672]]}
props:
  - {kind: balloon, at: [240, 112], lift: 20, string: 128}
  - {kind: bone, at: [816, 608]}
solution: [[520, 240], [264, 208], [152, 304], [168, 400], [296, 400]]
