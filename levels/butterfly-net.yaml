format: 1
name: Far side
tip: These bees fly away from the dog, to the portal. Harness them.
goal: reach
ink: 2100
stars: [1950, 1600]
countdown: 12
dogs:
  - at: [944, 400]
terrain:
  - polygon: [[0, 624], [160, 656], [400, 640], [640, 672], [928, 640], [1120, 656], [1280, 608], [1280, 704], [0, 704]]
hives:
  - at: [336, 400]
    bees: 10
props:
  - kind: bone
    at: [704, 400]
  - kind: portal
    circle: [80, 400, 40]
  - kind: portal
    circle: [912, 208, 40]
tuning:
  gravity: 0
solution: [[408, 336], [248, 336], [248, 480], [1032, 480], [1032, 336]]
