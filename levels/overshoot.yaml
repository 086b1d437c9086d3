format: 1
name: Cannonball
tip: Give the dog a tall hat. It bumps the roof, and the flight ends early.
goal: reach
countdown: 6
ink: 560
stars: [430, 380]
dogs:
  - {kind: walker, at: [112, 532]}
terrain:
  - polygon: [[0, 576], [256, 576], [256, 608], [384, 608], [384, 704], [0, 704]]
  - polygon: [[0, 0], [800, 0], [800, 64], [672, 160], [224, 160], [0, 64]]
  - polygon: [[480, 704], [480, 672], [768, 672], [768, 704]]
hives:
  - {at: [1168, 240], bees: 10, opens: 4}
props:
  - {kind: spring, box: [256, 576, 128, 32], speed: 900, tilt: 35}
  - {kind: bone, at: [720, 640]}
solution: [[57, 465], [169, 465], [121, 321]]
