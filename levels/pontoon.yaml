format: 1
name: Millpond
tip: The far end needs something to stand on. A hull will do.
goal: reach
ink: 1250
stars: [1190, 1120]
dogs:
  - kind: walker
    at: [264, 308]
    speed: 140
terrain:
  - polygon: [[0, 480], [48, 496], [96, 704], [0, 704]]
hives:
  - at: [1128, 176]
    bees: 10
    opens: 3.5
hazards:
  - kind: water
    box: [0, 512, 1280, 192]
props:
  - kind: nail
    at: [200, 400]
  - kind: bone
    at: [760, 320]
solution: [[88, 400], [744, 400], [664, 592], [552, 464]]
