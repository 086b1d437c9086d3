format: 1
name: Hard hat
tip: A hat catches on the spikes and tips off. A closed hoop rolls.
goal: reach
countdown: 9
ink: 680
stars: [620, 540]
dogs:
  - at: [256, 512]
terrain:
  - polygon: [[0, 0], [1280, 0], [1280, 704], [1200, 704], [1232, 448], [1232, 160], [1184, 96], [1024, 96], [992, 128], [96, 128], [0, 224]]
hives:
  - {at: [112, 592], bees: 10, opens: 7}
zones:
  - {kind: wind, box: [128, 96, 1104, 512], push_x: 490}
hazards:
  - {kind: spikes, box: [96, 128, 896, 32]}
props:
  - {kind: balloon, at: [256, 272], lift: 20, string: 200}
  - {kind: bone, at: [1104, 416]}
solution: [[248, 208], [280, 208], [328, 240], [344, 304], [312, 368], [232, 368], [168, 304], [168, 272], [248, 208]]
