format: 1
name: Short leash
tip: The dog's feet pull a rug in. Give its far end a tall stern, or a leg.
goal: reach
countdown: 8
ink: 1150
stars: [1050, 940]
dogs:
  - {kind: walker, at: [608, 336], speed: 130}
  - at: [1104, 336]
terrain:
  - {kind: ice, polygon: [[0, 288], [96, 320], [64, 448], [608, 448], [592, 496], [544, 544], [528, 640], [1072, 640], [1056, 448], [1184, 448], [1280, 400], [1280, 704], [0, 704]]}
  - circle: [352, 272, 32]
hazards:
  - {kind: water, box: [528, 512, 544, 128]}
hives:
  - {at: [176, 112], bees: 10, opens: 5}
props:
  - {kind: rope, line: [[352, 272], [560, 336]], slack: 16}
solution: [[488, 400], [1176, 432], [1176, 304]]
