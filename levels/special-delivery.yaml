format: 1
name: Special delivery
tip: Keep the boulder out of the lava, and it rolls on to shut the scouts in.
ink: 600
stars: [540, 480]
dogs:
  - at: [80, 340]
terrain:
  - polygon: [[1280, 512], [1168, 448], [1056, 176], [896, 224], [896, 352], [816, 352], [816, 480], [768, 512], [672, 512], [544, 480], [432, 480], [416, 464], [400, 464], [384, 544], [368, 560], [400, 592], [400, 672], [224, 672], [224, 592], [256, 560], [224, 528], [208, 384], [0, 384], [0, 704], [1280, 704]]
hives:
  - kind: scout
    at: [312, 624]
    bees: 14
    opens: 4.5
zones:
  - kind: no_draw
    box: [0, 0, 400, 672]
hazards:
  - kind: lava
    polygon: [[544, 480], [816, 480], [768, 512], [672, 512]]
props:
  - kind: boulder
    circle: [976, 128, 64]
    mass: 30
solution: [[824, 336], [440, 464]]
