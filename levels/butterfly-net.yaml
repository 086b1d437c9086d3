format: 1
name: Poles apart
tip: Bag the bees. They drive the bag, and it pushes one dog round to the other.
goal: reach
countdown: 12
ink: 1000
stars: [880, 730]
dogs:
  - at: [800, 144]
  - at: [800, 592]
terrain:
  - {kind: ice, circle: [800, 368, 160]}
hives:
  - {kind: scout, at: [368, 144], bees: 3, tuning: {spawn_seconds: 0.02}}
  - {kind: scout, at: [224, 240], bees: 3, tuning: {spawn_seconds: 0.02}}
zones:
  - {kind: well, circle: [800, 368, 368], pull: 1500}
tuning: {gravity: 0}
solution: [[184, 240], [168, 240], [328, 80], [376, 80], [392, 176], [232, 272], [184, 272]]
