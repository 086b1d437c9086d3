format: 1
name: Out on a limb
tip: The stone only sinks and burns. Turn one dog round, to balance the other.
goal: reach
ink: 1250
stars: [1190, 1130]
dogs:
  - {kind: walker, at: [416, 340], speed: 120}
  - {kind: walker, at: [608, 340], speed: 120}
terrain:
  - polygon: [[448, 448], [560, 448], [608, 608], [648, 672], [1280, 672], [1280, 704], [0, 704], [0, 672], [360, 672], [400, 608]]
hives:
  - {at: [1104, 128], bees: 8, opens: 5}
hazards:
  - {kind: lava, polygon: [[0, 608], [400, 608], [384, 640], [624, 640], [608, 608], [1280, 608], [1280, 672], [0, 672]]}
props:
  - {kind: boulder, circle: [232, 496, 32], mass: 25}
  - {kind: rope, line: [[232, 496], [232, 368]]}
  - {kind: bone, at: [1024, 384]}
solution: [[120, 432], [488, 432], [504, 336], [536, 464], [920, 400]]
