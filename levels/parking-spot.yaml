format: 1
name: Open to the sky
tip: The balloon lifts a roof off. Tuck both its ends under the rock.
countdown: 15
ink: 1000
stars: [920, 820]
dogs:
  - at: [208, 596]
  - at: [1168, 596]
  - at: [1208, 308]
terrain:
  - polygon: [[0, 416], [448, 192], [640, 192], [640, 256], [480, 256], [96, 480], [64, 640], [320, 640], [352, 688], [1040, 688], [1072, 640], [1248, 640], [1248, 448], [1120, 416], [1088, 352], [1264, 352], [1264, 224], [1088, 224], [1088, 160], [1232, 160], [1280, 192], [1280, 704], [0, 704]]
hives:
  - {kind: scout, at: [496, 560], bees: 6, opens: 4.5}
  - {kind: scout, at: [832, 560], bees: 6, opens: 4.5}
hazards:
  - {kind: zapper, box: [848, 288, 192, 160]}
  - {kind: lava, polygon: [[320, 640], [1072, 640], [1040, 688], [352, 688]]}
props:
  - {kind: flower, at: [704, 480], range: 640, seconds: 5}
  - {kind: balloon, at: [704, 288], lift: 16, string: 192}
solution: [[568, 304], [680, 176], [936, 80], [1112, 304]]
