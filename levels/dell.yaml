format: 1
name: The dell
tip: A whole bridge hides the flower. Prop up a pier, and let the dog jump.
goal: reach
countdown: 12
ink: 860
stars: [760, 670]
dogs:
  - {kind: walker, at: [144, 308], waits: 2, speed: 150}
terrain:
  - polygon: [[0, 352], [416, 352], [384, 480], [400, 672], [944, 672], [928, 528], [784, 496], [768, 448], [1280, 448], [1280, 704], [0, 704]]
hives:
  - {at: [752, 208], bees: 4}
  - {at: [864, 592], bees: 3}
props:
  - {kind: flower, at: [736, 632], seconds: 12, range: 480, mass: 6}
  - {kind: bone, at: [1168, 416]}
solution: [[360, 336], [664, 336], [632, 656]]
