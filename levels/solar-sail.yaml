format: 1
name: Solar sail
tip: Loop the dog to the round rock, and the swarm will chase it into orbit.
goal: reach
ink: 1350
stars: [1300, 1220]
countdown: 14
dogs:
  - at: [928, 560]
terrain:
  - circle: [928, 352, 48]
  - polygon: [[352, 304], [416, 256], [512, 272], [544, 336], [480, 400], [384, 384]]
  - polygon: [[96, 160], [160, 112], [240, 144], [224, 208], [128, 224]]
hives:
  - at: [368, 592]
    bees: 12
props:
  - kind: bone
    at: [896, 176]
tuning:
  gravity: 0
solution: [[840, 272], [840, 624], [1016, 624], [1016, 272], [840, 272]]
