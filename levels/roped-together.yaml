format: 1
name: Rendezvous
tip: The glass bears one dog and no ink. Stand a one-way ramp in the shallows.
goal: reach
countdown: 14
ink: 560
stars: [490, 420]
dogs:
  - {kind: walker, at: [144, 436], speed: 140, waits: 3}
  - {kind: walker, at: [1152, 436], speed: -140}
terrain:
  - polygon: [[0, 192], [48, 256], [48, 480], [256, 480], [272, 576], [336, 672], [640, 672], [752, 576], [928, 576], [976, 544], [976, 480], [1248, 480], [1248, 224], [1280, 160], [1280, 704], [0, 704]]
  - {kind: glass, box: [256, 480, 560, 32], strength: 5.8}
hives:
  - {at: [208, 128], bees: 10, opens: 11}
hazards:
  - {kind: water, polygon: [[264, 528], [976, 528], [976, 544], [928, 576], [752, 576], [640, 672], [336, 672], [272, 576]]}
solution: [[840, 560], [856, 480], [1032, 400], [1032, 464]]
