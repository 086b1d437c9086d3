format: 1
name: Two moonlets
tip: Loop the dog to a rock, on the side where the swarm will swing it upwards.
goal: reach
ink: 1800
stars: [1650, 1500]
countdown: 14
dogs:
  - at: [800, 592]
terrain:
  - circle: [1056, 368, 48]
  - polygon: [[496, 352], [528, 320], [592, 320], [608, 368], [576, 416], [512, 400]]
  - polygon: [[208, 160], [272, 112], [352, 144], [336, 208], [240, 224]]
hives:
  - at: [304, 592]
    bees: 12
props:
  - kind: bone
    at: [688, 64]
tuning:
  gravity: 0
solution: [[440, 280], [620, 280], [904, 540], [904, 664], [712, 664], [440, 420], [440, 280]]
