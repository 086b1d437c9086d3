format: 1
name: Short leash
tip: The dog's feet pull a rug in. Turn its end up like a ski, to clear the kerb.
goal: reach
countdown: 8
ink: 940
stars: [880, 820]
dogs:
  - {kind: walker, at: [592, 464], speed: 130}
  - at: [1120, 464]
terrain:
  - {kind: ice, polygon: [[0, 528], [96, 544], [384, 544], [384, 576], [832, 576], [832, 608], [0, 608]]}
  - {kind: ice, box: [1056, 576, 160, 32]}
  - polygon: [[0, 608], [832, 608], [800, 704], [0, 704]]
  - polygon: [[1088, 704], [1056, 608], [1216, 608], [1232, 544], [1280, 512], [1280, 704]]
  - circle: [304, 368, 32]
hives:
  - {at: [176, 176], bees: 10, opens: 5}
props:
  - {kind: rope, line: [[304, 368], [544, 464]], slack: 16}
solution: [[408, 496], [536, 560], [1192, 528]]
