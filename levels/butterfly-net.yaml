format: 1
name: Butterfly net
tip: The swarm will stop any net. Make it long and blunt, and the dog slides on inside.
goal: reach
ink: 1200
stars: [1170, 1140]
dogs:
  - at: [336, 368]
hives:
  - at: [1104, 240]
    bees: 24
zones:
  - kind: well
    circle: [784, 368, 368]
    pull: 2000
props:
  - kind: bone
    at: [784, 368]
tuning:
  gravity: 0
  spawn_seconds: 0.05
  bee_mass: 1.5
solution: [[248, 272], [648, 304], [648, 432], [248, 464], [248, 272]]
