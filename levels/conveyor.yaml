format: 1
name: Night shift
tip: Scoop up the bees, and let the wheels take them to the bear.
goal: sting
ink: 1000
stars: [880, 770]
dogs:
  - at: [176, 596]
terrain:
  - polygon: [[0, 416], [64, 640], [320, 640], [448, 576], [640, 608], [816, 544], [992, 544], [976, 416], [1248, 416], [1264, 192], [1280, 160], [1280, 704], [0, 704]]
hives:
  - {at: [400, 272], bees: 3}
props:
  - {kind: spinner, box: [288, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [384, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [480, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [576, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [672, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [768, 384, 64, 48], speed: 4}
  - {kind: bear, at: [1152, 352], stings: 2, range: 416}
solution: [[504, 176], [280, 176], [280, 336], [568, 336]]
