format: 1
name: Butterfly net
tip: Bag the portal, and the peg with it, or they will tow the bag away.
ink: 640
stars: [600, 510]
dogs:
  - at: [640, 628]
  - at: [1200, 500]
terrain:
  - polygon: [[0, 384], [128, 352], [256, 416], [304, 576], [400, 672], [768, 672], [880, 544], [944, 672], [1040, 672], [1120, 544], [1264, 544], [1280, 448], [1280, 704], [0, 704], [0, 640], [224, 640], [240, 544], [208, 448], [128, 416], [0, 448]]
  - circle: [848, 224, 20]
hives:
  - at: [64, 544]
    bees: 14
zones:
  - kind: no_draw
    polygon: [[0, 448], [128, 416], [208, 448], [240, 544], [224, 640], [0, 640]]
props:
  - kind: portal
    circle: [176, 560, 40]
  - kind: portal
    circle: [880, 320, 40]
tuning:
  gravity: 160
solution: [[840, 208], [872, 208], [936, 304], [920, 368], [856, 336], [824, 208]]
