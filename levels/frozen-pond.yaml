format: 1
name: Frozen pond
tip: On ice the swarm is a motor. Catch it on the side away from the bear.
goal: sting
ink: 760
countdown: 10
stars: [660, 570]
dogs:
  - at: [400, 596]
terrain:
  - {kind: ice, box: [176, 640, 864, 64]}
  - polygon: [[992, 352], [1280, 352], [1280, 704], [1040, 704], [1040, 400]]
hives:
  - {at: [464, 112], bees: 13}
  - {at: [720, 576], bees: 2, opens: 0.8}
props:
  - {kind: bear, at: [1024, 288], range: 288}
solution: [[264, 624], [504, 432], [504, 624]]
