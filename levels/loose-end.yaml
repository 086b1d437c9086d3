format: 1
name: Heave-ho
tip: Lifters make for the nearer end of the line. Leave both ends with the bear.
goal: sting
ink: 1400
stars: [1340, 1280]
dogs:
  - at: [400, 596]
terrain:
  - polygon: [[0, 0], [192, 0], [208, 416], [240, 512], [304, 512], [320, 640], [480, 640], [496, 512], [1280, 512], [1280, 704], [0, 704]]
hives:
  - {kind: lifter, at: [368, 128], bees: 8}
props:
  - {kind: bear, at: [976, 448], stings: 4}
solution: [[840, 464], [280, 464], [280, 400], [840, 400]]
