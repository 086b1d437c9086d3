format: 1
name: Meteor
tip: In the well, the meteor crowds the bees out. Catch it in a cradle.
countdown: 12
ink: 760
stars: [680, 570]
dogs:
  - at: [352, 596]
  - at: [1184, 596]
terrain:
  - polygon: [[0,320],[64,288],[128,256],[224,256],[208,304],[144,368],[112,464],[96,576],[80,640],[80,672],[64,704],[0,704]]
  - polygon: [[560,672],[560,560],[544,496],[496,448],[496,416],[608,416],[672,528],[768,608],[944,656],[1088,640],[1280,640],[1280,704],[576,704]]
  - {kind: glass, box: [80,640,480,32], strength: 2}
hives:
  - {at: [832, 368], bees: 7}
zones:
  - {kind: well, circle: [832, 368, 208], pull: 2600}
props:
  - {kind: boulder, circle: [352, 112, 80], mass: 10}
tuning: {gravity: 200}
solution: [[184, 240], [248, 240], [392, 464], [488, 400], [552, 368]]
