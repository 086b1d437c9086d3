format: 1
name: Rendezvous
tip: The glass bears one dog, not two. Build a bridge that works one way only.
goal: reach
countdown: 14
ink: 560
stars: [440, 330]
dogs:
  - kind: walker
    at: [144, 436]
    speed: 140
    waits: 3
  - kind: walker
    at: [1152, 436]
    speed: -140
terrain:
  - polygon: [[0, 192], [48, 256], [48, 480], [256, 480], [272, 576], [336, 704], [0, 704]]
  - kind: glass
    box: [256, 480, 496, 32]
    strength: 7
  - polygon: [[752, 480], [832, 480], [848, 704], [720, 704]]
  - polygon: [[992, 480], [1248, 480], [1248, 224], [1280, 160], [1280, 704], [976, 704]]
hives:
  - at: [208, 128]
    bees: 10
    opens: 10
hazards:
  - kind: water
    polygon: [[288, 608], [983, 608], [976, 704], [336, 704]]
solution: [[808, 432], [1032, 400], [1032, 464]]
