format: 1
name: Millpond
tip: The far end needs a hull to stand on, and a tall prow against the bees.
goal: reach
ink: 1700
stars: [1580, 1450]
dogs:
  - kind: walker
    at: [264, 308]
    speed: 140
terrain:
  - polygon: [[0, 480], [48, 496], [96, 704], [0, 704]]
hives:
  - at: [1160, 368]
    bees: 10
    opens: 0.5
hazards:
  - kind: water
    box: [0, 512, 1280, 192]
props:
  - kind: nail
    at: [200, 400]
  - kind: bone
    at: [760, 320]
solution: [[88, 400], [712, 400], [744, 624], [888, 528], [840, 176]]
