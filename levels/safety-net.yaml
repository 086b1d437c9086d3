format: 1
name: High flyer
tip: No net will stand. Give the dog a tall hat, to bump the roof and fly less far.
goal: reach
countdown: 6
ink: 400
stars: [380, 350]
dogs:
  - {kind: walker, at: [112, 532]}
terrain:
  - polygon: [[0, 576], [256, 576], [256, 608], [384, 608], [352, 704], [0, 704]]
  - polygon: [[0, 0], [800, 0], [768, 64], [576, 224], [224, 224], [0, 128]]
  - polygon: [[624, 704], [608, 672], [816, 672], [800, 704]]
hives:
  - {at: [1168, 240], bees: 10, opens: 4}
props:
  - {kind: spring, box: [256, 576, 128, 32], speed: 900, tilt: 45}
  - {kind: bone, at: [752, 624]}
solution: [[56, 464], [184, 496], [120, 304]]
