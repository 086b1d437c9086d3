format: 1
name: Sea breeze
tip: Draw the door upwind and high, and let the wind hang it.
ink: 420
stars: [330, 250]
dogs:
  - at: [176, 436]
terrain:
  - polygon: [[352, 96], [240, 64], [0, 128], [0, 704], [1280, 704], [1280, 608], [1136, 640], [992, 672], [480, 672], [416, 544], [352, 544], [352, 480], [64, 480], [64, 352], [352, 352]]
hives:
  - at: [1104, 304]
    bees: 14
zones:
  - kind: wind
    box: [352, 96, 288, 448]
    push_x: -2000
  - kind: no_draw
    polygon: [[480, 96], [352, 96], [352, 352], [64, 352], [64, 480], [352, 480], [352, 544], [480, 544]]
solution: [[584, 176], [584, 400]]
