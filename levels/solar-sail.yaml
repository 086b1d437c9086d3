format: 1
name: Small world
tip: Nothing grips ice. Give the shelter a long ramp, and the bees climb on top and pin it.
countdown: 12
ink: 800
stars: [760, 720]
dogs:
  - at: [704, 228]
terrain:
  - kind: ice
    circle: [704, 400, 128]
hives:
  - at: [192, 160]
    bees: 12
zones:
  - kind: well
    circle: [704, 400, 400]
    pull: 1100
hazards:
  - kind: zapper
    circle: [704, 600, 56]
tuning:
  gravity: 0
solution: [[568, 368], [472, 304], [664, 144], [792, 144], [792, 304]]
