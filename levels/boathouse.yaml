format: 1
name: Boathouse
tip: The door has no sill to stop it. Give it an arm that the ceiling will stop.
countdown: 12
ink: 660
stars: [600, 540]
dogs:
  - at: [1040, 468]
terrain:
  - polygon: [[448, 288], [448, 256], [864, 64], [1280, 224], [1280, 704], [976, 704], [976, 512], [1184, 512], [1184, 288]]
hives:
  - kind: rammer
    at: [296, 528]
    bees: 8
zones:
  - kind: no_draw
    box: [832, 288, 352, 288]
hazards:
  - kind: water
    box: [0, 576, 976, 128]
props:
  - kind: nail
    at: [408, 336]
solution: [[600, 336], [408, 304], [408, 624]]
