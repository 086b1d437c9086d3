format: 1
name: Night shift
tip: The nectar will not last the trip. Box the bees in with the flower.
goal: sting
ink: 1000
stars: [900, 790]
dogs:
  - at: [96, 116]
terrain:
  - polygon: [[0, 160], [176, 160], [128, 288], [128, 576], [192, 640], [320, 640], [448, 576], [640, 608], [816, 544], [992, 544], [976, 416], [1248, 416], [1264, 192], [1280, 160], [1280, 704], [0, 704]]
hives:
  - {at: [664, 288], bees: 4}
props:
  - {kind: flower, at: [344, 272], seconds: 2, range: 400}
  - {kind: spinner, box: [288, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [384, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [480, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [576, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [672, 384, 64, 48], speed: 4}
  - {kind: spinner, box: [768, 384, 64, 48], speed: 4}
  - {kind: bear, at: [1152, 352], stings: 2, range: 416}
solution: [[488, 176], [264, 176], [264, 336], [584, 336]]
