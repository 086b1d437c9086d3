format: 1
name: Event horizon
tip: The pull is strongest in the middle. Hold the dog off with a knot of ink there.
ink: 1150
stars: [1080, 1000]
dogs:
  - at: [896, 368]
hives:
  - at: [112, 240]
    bees: 12
zones:
  - kind: well
    circle: [576, 368, 560]
    pull: 1700
hazards:
  - kind: zapper
    circle: [576, 368, 120]
tuning:
  gravity: 0
  line_density: 0.018
solution: [[808, 304], [808, 432], [408, 400], [520, 368], [408, 336], [536, 336]]
