format: 1
name: The deep end
tip: A plank sinks, but a deep boat floats. The rock will do for its lid.
ink: 760
stars: [660, 560]
dogs:
  - at: [560, 432]
terrain:
  - polygon: [[0, 96], [240, 128], [480, 192], [688, 224], [800, 320], [768, 384], [432, 384], [288, 448], [208, 448], [224, 672], [1088, 672], [1184, 512], [1280, 480], [1280, 704], [0, 704]]
hives:
  - at: [1088, 240]
    bees: 12
hazards:
  - kind: water
    polygon: [[213, 512], [1184, 512], [1088, 672], [224, 672]]
tuning:
  bee_mass: 0.5
solution: [[472, 400], [488, 560], [632, 560], [648, 400]]
