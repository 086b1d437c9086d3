format: 1
name: Live bait
goal: sting
countdown: 8
ink: 800
stars: [740, 680]
tip: The swarm shoves a cage off course. Leave the dog, and give the bees the ride.
dogs:
  - at: [864, 560]
terrain:
  - polygon: [[0, 576], [192, 608], [320, 672], [1088, 672], [1280, 544], [1280, 704], [0, 704]]
  - polygon: [[0, 0], [752, 0], [720, 32], [128, 32], [0, 96]]
hives:
  - {at: [688, 528], bees: 6}
props:
  - {kind: balloon, at: [792, 336], lift: 19, string: 96}
  - {kind: bear, at: [688, 160]}
  - {kind: rope, line: [[688, 32], [688, 112]]}
tuning: {spawn_seconds: 0.05}
solution: [[600, 432], [600, 624], [776, 624], [792, 400]]
