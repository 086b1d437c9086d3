format: 1
name: Out of reach
tip: The well will hold up a pier, but drags it away until it is past the middle.
goal: reach
ink: 1100
stars: [1090, 1080]
dogs:
  - kind: walker
    at: [112, 500]
terrain:
  - polygon: [[0, 448], [32, 544], [320, 544], [288, 608], [304, 704], [0, 704]]
hives:
  - at: [112, 160]
    bees: 10
    opens: 5.5
zones:
  - kind: well
    circle: [1008, 176, 272]
    pull: 3300
props:
  - kind: bone
    at: [704, 496]
tuning:
  gravity: 300
solution: [[248, 496], [744, 560], [1064, 112]]
