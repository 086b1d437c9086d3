format: 1
name: Windlass
tip: Hang a sail in the wind, well upwind, and it will turn the whole line.
goal: reach
ink: 860
stars: [780, 700]
dogs:
  - at: [504, 244]
terrain:
  - polygon: [[1280, 448], [1120, 480], [1008, 576], [896, 608], [832, 704], [1280, 704]]
hives:
  - at: [1096, 208]
    bees: 10
    opens: 1
zones:
  - kind: wind
    box: [0, 416, 832, 288]
    push_x: 3000
props:
  - kind: nail
    at: [328, 304]
  - kind: bone
    at: [440, 112]
solution: [[152, 592], [344, 272], [536, 336]]
