format: 1
name: Three bears
tip: Hide the flower, stay high for one bear, and leave a way down to the last.
goal: sting
countdown: 14
ink: 1200
seed: 7
stars: [1040, 920]
dogs:
  - at: [832, 596]
terrain:
  - polygon: [[0, 288], [160, 288], [256, 352], [672, 352], [688, 640], [1264, 640], [1248, 384], [1072, 320], [1056, 288], [1280, 288], [1280, 704], [0, 704]]
hives:
  - {at: [448, 64], bees: 22}
props:
  - {kind: flower, at: [640, 312], seconds: 14, range: 288}
  - {kind: bear, at: [512, 288]}
  - {kind: bear, at: [1072, 224]}
  - {kind: bear, at: [1136, 576]}
solution: [[520, 208], [920, 240], [952, 624]]
