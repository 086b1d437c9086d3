format: 1
name: High wind
tip: Hang a sail in the wind, well upwind, and it will turn the whole line.
goal: reach
ink: 900
stars: [820, 720]
dogs:
  - at: [504, 244]
terrain:
  - polygon: [[1280, 448], [1120, 480], [1008, 576], [896, 608], [864, 704], [1280, 704]]
hives:
  - at: [1160, 144]
    bees: 10
    opens: 0.5
zones:
  - kind: wind
    box: [0, 416, 832, 288]
    push_x: 3000
props:
  - kind: nail
    at: [328, 304]
  - kind: bone
    at: [200, 112]
solution: [[120, 624], [344, 272], [536, 336]]
