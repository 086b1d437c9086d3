format: 1
name: Hollow moon
tip: The well brakes what falls through it. Push with a long rod that is heavy at the back.
goal: reach
ink: 1100
stars: [1050, 1000]
dogs:
  - at: [480, 368]
terrain:
  - polygon: [[544, 224], [592, 160], [688, 96], [800, 80], [912, 96], [1008, 160], [1056, 224], [976, 272], [656, 272]]
  - polygon: [[544, 512], [656, 464], [976, 464], [1056, 512], [1008, 576], [912, 640], [800, 656], [688, 640], [592, 576]]
hives:
  - at: [208, 144]
    bees: 8
zones:
  - kind: well
    circle: [800, 368, 800]
    pull: 1300
props:
  - kind: bone
    at: [1168, 368]
tuning:
  gravity: 0
  line_density: 0.021
  bee_mass: 0.5
solution: [[408, 400], [408, 304], [392, 368], [88, 368], [24, 304], [24, 432], [88, 304], [88, 400]]
