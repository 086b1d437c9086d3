format: 1
name: Eruption
tip: Shut the dog in a cage, and give the cage arms that reach both pegs.
ink: 1440
stars: [1310, 1180]
dogs:
  - at: [832, 324]
terrain:
  - polygon: [[0, 704], [0, 608], [448, 320], [496, 320], [560, 512], [640, 704]]
  - polygon: [[1280, 704], [1280, 416], [1232, 352], [1184, 352], [1120, 512], [1024, 704]]
  - circle: [592, 208, 24]
  - circle: [1072, 208, 24]
hives:
  - kind: scout
    at: [256, 256]
    bees: 12
  - kind: scout
    at: [1216, 256]
    bees: 12
hazards:
  - kind: lava
    polygon: [[587, 576], [1088, 576], [1024, 704], [640, 704]]
solution: [[616, 176], [888, 240], [888, 336], [904, 368], [760, 400], [792, 240], [1064, 176]]
