format: 1
name: Hard landing
tip: No hut outlasts this swarm. Keep the bomb in a shallow dip in the roof.
ink: 900
stars: [800, 700]
countdown: 14
dogs:
  - at: [528, 564]
terrain:
  - polygon: [[0, 64], [64, 128], [448, 224], [416, 272], [128, 352], [64, 608], [96, 704], [0, 704]]
  - polygon: [[416, 608], [640, 608], [696, 720], [360, 720]]
  - polygon: [[1280, 352], [1216, 448], [1184, 608], [1136, 704], [1280, 704]]
  - polygon: [[448, 0], [736, 0], [672, 64], [632, 224], [600, 256], [560, 96]]
hives:
  - {kind: rammer, at: [800, 144], bees: 8, opens: 4, strength: 6, tuning: {spawn_seconds: 0.03, bee_speed: 290, bee_mass: 4}}
hazards:
  - {kind: lava, polygon: [[64, 608], [416, 608], [360, 720], [696, 720], [640, 608], [1184, 608], [1112, 752], [112, 752]]}
props:
  - {kind: bomb, circle: [376, 180, 24], fuse: 4.7, reach: 1000}
solution: [[456, 624], [440, 400], [520, 464], [632, 400], [616, 624]]
