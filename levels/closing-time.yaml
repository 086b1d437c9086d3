format: 1
name: Closing time
tip: The bomb holds a door open while it lasts, if it cannot roll away.
countdown: 14
ink: 860
stars: [800, 740]
dogs:
  - kind: walker
    at: [112, 564]
    speed: 150
    waits: 1.5
  - at: [920, 564]
terrain:
  - polygon: [[0, 608], [1024, 608], [1024, 352], [768, 320], [768, 288], [960, 288], [1280, 384], [1280, 704], [0, 704]]
  - polygon: [[0, 352], [192, 416], [192, 448], [0, 448]]
hives:
  - at: [120, 144]
    bees: 6
    opens: 7
  - at: [712, 80]
    bees: 6
    opens: 7
props:
  - kind: nail
    at: [744, 240]
  - kind: bomb
    circle: [880, 176, 32]
    mass: 14
    fuse: 6
    reach: 160
solution: [[312, 240], [936, 240], [936, 144]]
