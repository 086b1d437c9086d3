format: 1
name: Hanging fire
tip: A blast from the side throws the hut. Roll the bomb into a shallow dip on top.
ink: 1000
stars: [940, 870]
countdown: 14
dogs:
  - at: [560, 564]
terrain:
  - polygon: [[0, 128], [64, 256], [96, 352], [64, 608], [96, 704], [0, 704]]
  - polygon: [[432, 608], [672, 608], [728, 720], [376, 720]]
  - polygon: [[1280, 352], [1216, 448], [1184, 608], [1136, 704], [1280, 704]]
hives:
  - {kind: rammer, at: [768, 144], bees: 8, opens: 4, strength: 6, tuning: {spawn_seconds: 0.03, bee_speed: 290, bee_mass: 6}}
hazards:
  - {kind: lava, polygon: [[64, 608], [432, 608], [376, 720], [728, 720], [672, 608], [1184, 608], [1112, 752], [112, 752]]}
props:
  - {kind: bomb, circle: [400, 336, 24], mass: 1, fuse: 4.7, reach: 1000}
  - {kind: rope, line: [[400, 336], [400, 208]]}
solution: [[648, 624], [648, 400], [536, 464], [472, 464], [456, 592], [456, 432], [360, 368]]
