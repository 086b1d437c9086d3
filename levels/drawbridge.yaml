format: 1
name: Far bank
tip: The bridge is already there. Swing something at its back, on one nail only.
goal: reach
ink: 340
stars: [330, 310]
dogs:
  - kind: walker
    at: [96, 532]
    waits: 1.5
    speed: 160
terrain:
  - polygon: [[0, 576], [352, 576], [352, 608], [464, 608], [432, 704], [0, 704]]
  - polygon: [[816, 608], [912, 608], [896, 704], [832, 704]]
hives:
  - at: [168, 144]
    bees: 10
    opens: 6
props:
  - kind: crate
    box: [880, 128, 32, 480]
    mass: 4
  - kind: nail
    at: [1032, 144]
  - kind: nail
    at: [1160, 144]
  - kind: bone
    at: [808, 512]
solution: [[968, 176], [1192, 48]]
