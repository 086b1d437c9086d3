format: 1
name: Hot pursuit
tip: Leave a gap for the bomb to drop through. Then let the bridge sag, to dunk it.
goal: reach
ink: 1000
stars: [910, 810]
dogs:
  - {kind: walker, at: [256, 340], speed: 150}
terrain:
  - polygon: [[0, 384], [320, 384], [304, 480], [272, 576], [304, 704], [0, 704]]
  - polygon: [[1008, 384], [1280, 384], [1280, 704], [1024, 704], [1056, 576], [1024, 480]]
  - polygon: [[320, 0], [1120, 0], [1104, 96], [1056, 192], [608, 192], [480, 96]]
hives:
  - {at: [144, 128], bees: 8, opens: 6}
hazards:
  - {kind: lava, polygon: [[272, 576], [1056, 576], [1024, 704], [304, 704]]}
  - {kind: spikes, box: [608, 192, 448, 32]}
props:
  - {kind: bomb, circle: [72, 364, 20], fuse: 4.6, reach: 560}
  - {kind: rope, line: [[72, 364], [256, 340]]}
  - {kind: nail, at: [408, 392]}
  - {kind: bone, at: [1168, 336]}
solution: [[408, 400], [424, 400], [648, 496], [1032, 336]]
