format: 1
name: Last collection
tip: The bees come out one by one. Start the scoop far back, and let them fly in.
goal: sting
countdown: 14
ink: 900
stars: [840, 770]
dogs:
  - at: [80, 308]
terrain:
  - polygon: [[0, 352], [144, 352], [112, 448], [128, 576], [192, 640], [352, 640], [480, 576], [672, 608], [1008, 560], [992, 448], [1232, 448], [1280, 288], [1280, 704], [0, 704]]
hives:
  - {at: [560, 336], bees: 8, tuning: {bee_mass: 0.3, spawn_seconds: 0.3}}
props:
  - {kind: bear, at: [1152, 384], range: 320, stings: 5}
  - {kind: spinner, box: [304, 432, 64, 48], speed: 3}
  - {kind: spinner, box: [416, 432, 64, 48], speed: 3}
  - {kind: spinner, box: [528, 432, 64, 48], speed: 3}
  - {kind: spinner, box: [640, 432, 64, 48], speed: 3}
  - {kind: spinner, box: [752, 432, 64, 48], speed: 3}
solution: [[536, 432], [232, 432], [232, 272], [504, 272]]
