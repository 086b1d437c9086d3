format: 1
name: Featherweight
tip: Nothing here weighs much. Slope the roof gently, and the bees hold it down.
countdown: 12
ink: 900
stars: [700, 540]
dogs:
  - at: [896, 500]
terrain:
  - polygon: [[0,416],[48,448],[112,512],[176,544],[1008,544],[976,608],[992,704],[0,704]]
hives:
  - {at: [464, 464], bees: 12}
props:
  - {kind: boulder, circle: [304, 464, 80]}
tuning: {gravity: 100}
solution: [[616,528],[856,432],[968,432],[984,560]]
