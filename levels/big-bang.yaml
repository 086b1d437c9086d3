format: 1
name: Big bang
tip: The blast throws a loose bridge off. Brace it against the near cliff.
goal: reach
countdown: 15
ink: 760
stars: [660, 510]
dogs:
  - {kind: walker, at: [112, 436], speed: 160, waits: 7}
terrain:
  - polygon: [[0,160],[112,96],[176,128],[256,208],[320,240],[384,256],[352,288],[208,288],[96,304],[32,352],[32,480],[384,480],[432,496],[432,592],[400,640],[416,704],[0,704]]
  - polygon: [[688,544],[736,544],[864,608],[864,640],[1040,640],[1040,576],[1136,528],[1200,416],[1280,384],[1280,704],[704,704],[720,640],[688,592]]
hives:
  - {at: [848, 160], bees: 12}
zones:
  - {kind: well, circle: [848, 288, 224], pull: 5000}
props:
  - {kind: bone, at: [848, 288]}
  - {kind: bomb, circle: [208, 96, 32], fuse: 7, reach: 720}
  - {kind: spring, box: [864, 608, 176, 32], speed: 620, tilt: -12}
tuning: {gravity: 400}
solution: [[392, 464], [456, 464], [456, 560], [488, 496], [744, 496]]
