format: 1
name: Out of reach
tip: Hang the pier from the well by its back end. That also keeps the bees off.
goal: reach
ink: 2000
stars: [1860, 1800]
dogs:
  - kind: walker
    at: [176, 400]
terrain:
  - polygon: [[0, 448], [32, 544], [320, 544], [288, 608], [304, 704], [0, 704]]
hives:
  - at: [112, 144]
    bees: 10
    opens: 1
zones:
  - kind: well
    circle: [864, 208, 256]
    pull: 3300
props:
  - kind: bone
    at: [656, 496]
tuning:
  gravity: 300
solution: [[680, 528], [72, 528], [72, 300], [960, 180]]
