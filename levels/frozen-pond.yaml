format: 1
name: Frozen pond
tip: On ice the swarm is a motor. Give it a sail to push, and a ski for the crack.
goal: sting
ink: 720
countdown: 13
stars: [650, 550]
dogs:
  - at: [400, 596]
terrain:
  - {kind: ice, box: [176, 640, 416, 64]}
  - {kind: ice, box: [640, 640, 400, 64]}
  - polygon: [[992, 352], [1280, 352], [1280, 704], [1040, 704], [1040, 400]]
hives:
  - {at: [464, 112], bees: 13}
  - {at: [720, 600], bees: 1, opens: 0.8}
props:
  - {kind: bear, at: [1024, 288], range: 288}
solution: [[296, 624], [488, 464], [488, 656], [568, 624]]
