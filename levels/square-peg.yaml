format: 1
name: Square peg
tip: The crate shoves a plank away. Let it jam in the first gap, and span the next.
goal: reach
countdown: 12
ink: 440
stars: [410, 345]
dogs:
  - {kind: walker, at: [112, 404], speed: 130}
terrain:
  - polygon: [[0, 384], [32, 448], [432, 448], [480, 560], [448, 704], [0, 704]]
  - polygon: [[640, 448], [864, 448], [864, 576], [1040, 576], [1040, 448], [1280, 448], [1280, 704], [624, 704], [592, 560]]
hives:
  - {at: [352, 128], bees: 8, opens: 9}
props:
  - {kind: crate, box: [208, 320, 128, 128], mass: 3}
  - {kind: bone, at: [1184, 416]}
solution: [[808, 400], [1096, 400]]
