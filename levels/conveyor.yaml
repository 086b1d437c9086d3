format: 1
name: Last collection
tip: Scoop up the bees as they make for the dog, and let the rollers deliver them.
goal: sting
countdown: 14
ink: 1000
stars: [900, 800]
dogs:
  - at: [80, 308]
terrain:
  - polygon: [[0, 352], [144, 352], [112, 448], [128, 576], [192, 640], [352, 640], [480, 576], [672, 608], [1008, 560], [992, 448], [1232, 448], [1280, 288], [1280, 704], [0, 704]]
hives:
  - {at: [560, 336], bees: 6, tuning: {bee_mass: 0.3, spawn_seconds: 0.05}}
props:
  - {kind: bear, at: [1152, 384], range: 416, stings: 3}
  - {kind: spinner, box: [304, 432, 64, 48], speed: 3}
  - {kind: spinner, box: [416, 432, 64, 48], speed: 3}
  - {kind: spinner, box: [528, 432, 64, 48], speed: 3}
  - {kind: spinner, box: [640, 432, 64, 48], speed: 3}
  - {kind: spinner, box: [752, 432, 64, 48], speed: 3}
solution: [[536, 432], [232, 432], [232, 272], [504, 272]]
