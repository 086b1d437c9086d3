format: 1
name: Mind your head
tip: The balloon is only a brake. Keep the bridge high, and the spikes burst it.
goal: reach
countdown: 10
ink: 700
stars: [640, 580]
dogs:
  - {kind: walker, at: [112, 468], speed: 150}
terrain:
  - polygon: [[0, 480], [32, 512], [240, 512], [208, 704], [0, 704]]
  - polygon: [[720, 704], [704, 672], [864, 672], [848, 704]]
  - polygon: [[1056, 704], [1040, 512], [960, 384], [1216, 384], [1280, 288], [1280, 704]]
  - polygon: [[0, 0], [768, 0], [688, 96], [560, 128], [528, 272], [432, 272], [352, 128], [0, 96]]
hives:
  - {at: [1168, 144], bees: 10, opens: 8}
hazards:
  - {kind: spikes, box: [432, 272, 96, 32]}
props:
  - {kind: balloon, at: [112, 328], lift: 4, string: 104}
  - {kind: rope, line: [[648, 96], [648, 592]]}
  - {kind: spring, box: [704, 640, 160, 32], speed: 900, tilt: 18}
  - {kind: bone, at: [1136, 336]}
solution: [[216, 464], [488, 464], [616, 496], [648, 656]]
