format: 1
name: Lead balloon
tip: The swarm shoves a cage off course. Give it an arm, to fend off the cliff.
goal: reach
countdown: 9
ink: 960
stars: [900, 830]
dogs:
  - at: [832, 272]
terrain:
  - polygon: [[1072, 128], [1184, 96], [1280, 96], [1280, 704], [1072, 704]]
  - polygon: [[0, 320], [160, 352], [352, 448], [576, 480], [544, 576], [560, 704], [0, 704]]
hives:
  - {at: [560, 336], bees: 10}
props:
  - {kind: balloon, at: [832, 104], lift: 8, string: 136}
  - {kind: bone, at: [848, 592]}
solution: [[904, 272], [920, 208], [760, 208], [760, 336], [904, 368], [920, 272], [1048, 272]]
