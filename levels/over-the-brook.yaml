format: 1
name: Over the brook
tip: The dog turns at the bear and runs into the swarm. Lead it over his head.
goal: sting
countdown: 14
ink: 860
stars: [760, 660]
dogs:
  - {kind: walker, at: [304, 500], speed: 150}
terrain:
  - polygon: [[0, 224], [320, 256], [640, 336], [704, 416], [160, 416], [128, 544], [496, 544], [528, 672], [688, 672], [720, 544], [1088, 544], [1120, 608], [1264, 608], [1248, 416], [1280, 352], [1280, 704], [0, 704]]
hazards:
  - {kind: water, box: [512, 608, 192, 64]}
hives:
  - {at: [512, 128], bees: 8, opens: 4}
props:
  - {kind: bear, at: [1024, 480], range: 256}
solution: [[456, 528], [792, 528], [1000, 400]]
