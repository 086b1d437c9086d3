format: 1
name: Walkies
tip: A hook would hide the bear. Lay a rug for it to land on, and let the dog pull.
goal: sting
countdown: 8
ink: 900
stars: [800, 700]
dogs:
  - {kind: walker, at: [816, 628], speed: 100, waits: 1}
terrain:
  - polygon: [[0, 544], [560, 544], [560, 672], [1248, 672], [1248, 448], [704, 448], [704, 416], [1216, 416], [1280, 384], [1280, 704], [0, 704]]
hives:
  - {at: [880, 144], bees: 10, opens: 1}
props:
  - {kind: bear, at: [240, 368], mass: 4}
  - {kind: flower, at: [736, 376], seconds: 5, range: 320}
  - {kind: rope, line: [[776, 624], [616, 624]]}
solution: [[136, 496], [600, 496], [616, 656]]
