format: 1
name: Ball and chain
tip: Lay a rail for the stone. Turn its far end up, or the bees roll it back.
goal: reach
ink: 1450
stars: [1370, 1290]
dogs:
  - at: [208, 292]
terrain:
  - polygon: [[0, 64], [32, 96], [48, 192], [128, 192], [96, 320], [48, 448], [64, 640], [96, 704], [0, 704]]
  - polygon: [[992, 320], [1280, 320], [1280, 704], [1168, 704], [1200, 640], [1168, 400], [1088, 352]]
hives:
  - {at: [1184, 240], bees: 12, tuning: {spawn_seconds: 0.05}}
props:
  - {kind: boulder, circle: [208, 112, 40], mass: 10}
  - {kind: rope, line: [[208, 112], [208, 292]]}
  - {kind: bone, at: [1040, 448]}
solution: [[56, 176], [120, 176], [1032, 304], [1032, 80]]
