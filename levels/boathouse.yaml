format: 1
name: Boathouse
tip: Lean a long gate towards the bees, and keep it up with a float.
countdown: 12
ink: 900
stars: [760, 640]
dogs:
  - at: [1072, 468]
terrain:
  - polygon: [[0, 288], [0, 192], [640, 32], [1280, 192], [1280, 704], [1008, 704], [1008, 512], [1184, 512], [1184, 288]]
hives:
  - at: [104, 400]
    bees: 8
    opens: 2
zones:
  - kind: no_draw
    polygon: [[704, 288], [1184, 288], [1184, 512], [1008, 512], [1008, 704], [704, 704]]
hazards:
  - kind: water
    box: [0, 544, 1008, 160]
props:
  - kind: nail
    at: [392, 576]
solution: [[200, 304], [392, 576], [152, 624]]
