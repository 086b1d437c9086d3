format: 1
name: Closing time
tip: The bomb will hold a door open for as long as it lasts.
countdown: 12
ink: 720
stars: [680, 640]
dogs:
  - kind: walker
    at: [112, 564]
    speed: 150
  - at: [920, 564]
terrain:
  - polygon: [[0, 608], [1024, 608], [1024, 320], [784, 320], [784, 288], [928, 288], [928, 160], [1104, 64], [1280, 160], [1280, 704], [0, 704]]
  - polygon: [[0, 352], [192, 416], [192, 448], [0, 448]]
hives:
  - at: [120, 144]
    bees: 6
    opens: 5.5
  - at: [616, 80]
    bees: 6
    opens: 5.5
props:
  - kind: nail
    at: [744, 240]
  - kind: bomb
    circle: [880, 176, 32]
    mass: 14
    fuse: 4.5
    reach: 160
solution: [[312, 240], [904, 240]]
