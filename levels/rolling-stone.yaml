format: 1
name: Rolling stone
tip: Bridge the hole, and turn up the far end. The boulder takes the bridge along.
goal: reach
countdown: 12
ink: 520
stars: [480, 430]
dogs:
  - kind: walker
    at: [80, 116]
terrain:
  - polygon: [[0, 160], [160, 160], [576, 320], [592, 416], [592, 480], [448, 512], [448, 672], [896, 672], [896, 544], [752, 512], [752, 448], [768, 384], [800, 384], [1088, 544], [1056, 704], [0, 704]]
hives:
  - at: [1152, 160]
    bees: 12
    opens: 6.5
props:
  - kind: boulder
    circle: [416, 160, 88]
    mass: 40
  - kind: bone
    at: [704, 640]
solution: [[520, 304], [808, 400], [840, 304]]
