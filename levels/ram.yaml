format: 1
name: Ram
tip: Rammers shove a dome over the edge. Brace it against the far wall.
ink: 640
stars: [530, 420]
dogs:
  - at: [416, 500]
terrain:
  - polygon: [[0, 192], [96, 192], [96, 288], [176, 288], [176, 544], [128, 704], [0, 704]]
  - polygon: [[368, 544], [576, 544], [704, 608], [1024, 608], [1024, 512], [1152, 512], [1152, 384], [1280, 384], [1280, 704], [448, 704]]
hives:
  - kind: rammer
    at: [880, 528]
    bees: 10
    strength: 5
  - at: [272, 160]
    bees: 5
    opens: 1
solution: [[136, 400], [472, 432], [472, 560]]
