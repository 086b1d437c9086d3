format: 1
name: Stone shed
tip: A short lid tips the plank back. Arch it over, to stand beyond the pivot.
countdown: 12
ink: 960
stars: [880, 800]
dogs:
  - at: [176, 596]
  - at: [992, 596]
hives:
  - kind: rammer
    at: [912, 112]
    bees: 8
    opens: 3
  - at: [88, 144]
    bees: 5
    opens: 3
props:
  - kind: seesaw
    box: [96, 368, 992, 16]
    mass: 5
  - kind: boulder
    circle: [256, 320, 48]
terrain:
  - polygon: [[0, 512], [64, 448], [128, 448], [96, 544], [80, 640], [1024, 640], [992, 704], [0, 704]]
  - polygon: [[1280, 704], [1264, 544], [1184, 416], [1280, 384]]
solution: [[1224, 368], [1112, 272], [536, 304], [536, 336]]
