format: 1
name: Special delivery
tip: The basket will not fit down the hole. Give it a long nose, and lava burns it.
goal: reach
ink: 1100
stars: [950, 840]
dogs:
  - at: [240, 340]
terrain:
  - polygon: [[0, 0], [1280, 0], [1280, 704], [1168, 704], [1152, 384], [1184, 160], [1152, 64], [0, 64]]
  - polygon: [[576, 672], [624, 448], [664, 448], [744, 544], [744, 656], [888, 656], [888, 544], [968, 448], [1008, 448], [1040, 672]]
hives:
  - {at: [992, 112], bees: 10, opens: 1}
zones:
  - {kind: wind, box: [0, 64, 896, 128], push_x: 800}
hazards:
  - {kind: lava, polygon: [[1104, 64], [1152, 64], [1184, 160], [1152, 384], [1168, 704], [0, 704], [0, 672], [1104, 672]]}
  - {kind: zapper, box: [832, 64, 96, 160]}
props:
  - {kind: balloon, at: [240, 112], lift: 20, string: 128}
  - {kind: bone, at: [816, 632]}
solution: [[296, 208], [152, 272], [168, 400], [328, 400], [344, 304], [584, 208]]
