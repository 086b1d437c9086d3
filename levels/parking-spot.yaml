format: 1
name: Open to the sky
tip: The flower is bait. A balloon settles under the peak of a roof.
countdown: 15
ink: 800
stars: [770, 720]
dogs:
  - at: [208, 596]
  - at: [1168, 596]
terrain:
  - polygon: [[0, 416], [512, 192], [640, 192], [608, 256], [96, 480], [64, 640], [320, 640], [352, 688], [1040, 688], [1072, 640], [1248, 640], [1248, 384], [1152, 256], [1120, 192], [1232, 192], [1280, 256], [1280, 704], [0, 704]]
hives:
  - {kind: scout, at: [496, 560], bees: 6, opens: 4.5}
  - {kind: scout, at: [832, 560], bees: 6, opens: 4.5}
hazards:
  - {kind: zapper, box: [848, 256, 224, 160]}
  - {kind: lava, polygon: [[320, 640], [1072, 640], [1040, 688], [352, 688]]}
props:
  - {kind: flower, at: [704, 480], range: 640, seconds: 5}
  - {kind: balloon, at: [704, 288], lift: 4.5, string: 192}
solution: [[600, 144], [952, 48], [1176, 144]]
