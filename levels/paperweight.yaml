format: 1
name: The old shaft
tip: No lid is heavy enough alone. Give it a tall back to catch the boulder.
countdown: 12
ink: 680
stars: [620, 560]
dogs:
  - at: [416, 276]
terrain:
  - polygon: [[0, 224], [208, 320], [464, 320], [432, 352], [176, 416], [144, 480], [176, 672], [368, 672], [432, 608], [560, 480], [576, 480], [576, 544], [512, 608], [512, 672], [848, 672], [848, 608], [768, 544], [768, 448], [832, 448], [816, 352], [720, 320], [720, 288], [816, 288], [1152, 128], [1280, 128], [1280, 704], [0, 704]]
hives:
  - at: [592, 624]
    bees: 8
    opens: 2.5
  - kind: rammer
    at: [768, 624]
    bees: 4
    strength: 4
    opens: 2.5
zones:
  - kind: no_draw
    polygon: [[576, 544], [768, 544], [848, 608], [848, 672], [512, 672], [512, 608]]
  - kind: no_draw
    box: [256, 0, 240, 320]
props:
  - kind: boulder
    circle: [1112, 88, 48]
    mass: 25
solution: [[808, 400], [744, 432], [712, 528], [600, 528], [520, 304]]
