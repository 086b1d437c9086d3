format: 1
name: Side gallery
tip: Stand the door behind the lintel. Then it holds the mat out for the dog.
ink: 620
stars: [580, 520]
dogs:
  - at: [336, 148]
terrain:
  - polygon: [[272, 704], [272, 672], [480, 672], [480, 512], [848, 512], [880, 416], [848, 288], [544, 288], [544, 352], [480, 352], [480, 160], [624, 160], [624, 192], [944, 192], [944, 320], [1088, 320], [1088, 480], [1280, 480], [1280, 704]]
hives:
  - kind: rammer
    at: [768, 416]
    bees: 8
zones:
  - kind: no_draw
    box: [208, 0, 272, 256]
hazards:
  - kind: spikes
    box: [272, 640, 208, 32]
solution: [[264, 464], [568, 496], [568, 304]]
