format: 1
name: Millstone
tip: Use the middle nail alone, with the short arm under the stone.
goal: reach
ink: 900
stars: [800, 700]
dogs:
  - kind: walker
    at: [232, 404]
    waits: 2.5
terrain:
  - polygon: [[848, 704], [880, 352], [1232, 352], [1232, 96], [1280, 64], [1280, 704]]
  - polygon: [[0, 608], [288, 640], [400, 704], [0, 704]]
hives:
  - at: [104, 112]
    bees: 10
    opens: 4
props:
  - kind: nail
    at: [376, 464]
  - kind: nail
    at: [520, 464]
  - kind: nail
    at: [664, 464]
  - kind: boulder
    circle: [680, 80, 56]
    mass: 50
  - kind: bone
    at: [1168, 320]
solution: [[136, 464], [184, 528], [392, 528], [744, 368]]
