format: 1
name: The cleft
tip: The swarm lifts a table, but its leg hides the bear. Leave that side open.
goal: sting
ink: 760
countdown: 12
dogs:
  - at: [528, 384]
terrain:
  - polygon: [[0, 160], [128, 96], [224, 0], [752, 0], [720, 64], [656, 96], [384, 96], [352, 320], [384, 672], [672, 672], [704, 480], [672, 288], [976, 288], [1088, 384], [1184, 480], [1280, 512], [1280, 704], [0, 704]]
  - {kind: ice, polygon: [[384, 96], [416, 96], [416, 672], [384, 672], [352, 320]]}
  - {kind: ice, polygon: [[640, 288], [672, 288], [704, 480], [672, 672], [640, 672]]}
hives:
  - {at: [528, 560], bees: 14, opens: 1}
props:
  - {kind: bear, at: [816, 224], range: 352, stings: 3}
tuning:
  bee_mass: 2
  line_density: 0.003
stars: [530, 390]
solution: [[440, 688], [472, 496], [616, 432]]
