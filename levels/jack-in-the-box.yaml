format: 1
name: Jack-in-the-box
tip: The blowhole throws up dog and lid alike. Build round the wind, not in it.
ink: 1200
stars: [1000, 830]
dogs:
  - at: [832, 628]
terrain:
  - polygon: [[0, 480], [128, 512], [272, 608], [480, 608], [560, 576], [704, 576], [720, 544], [768, 544], [768, 672], [896, 672], [896, 544], [944, 544], [960, 576], [1088, 576], [1184, 608], [1280, 608], [1280, 704], [0, 704]]
hives:
  - at: [1184, 512]
    bees: 7
  - at: [432, 512]
    bees: 7
zones:
  - kind: wind
    box: [768, 320, 128, 352]
    push_x: 0
    push_y: -1600
solution: [[680, 560], [744, 272], [920, 272], [984, 560]]
