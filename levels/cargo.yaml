format: 1
name: Cargo
tip: The hatch is wider than your ink. Tip the crate into it.
ink: 176
stars: [165, 150]
dogs:
  - at: [592, 628]
terrain:
  - polygon: [[0, 448], [304, 448], [368, 384], [448, 384], [496, 512], [496, 544], [400, 544], [400, 672], [880, 672], [880, 544], [688, 544], [688, 512], [736, 416], [736, 384], [912, 384], [1024, 416], [1280, 448], [1280, 704], [0, 704]]
hives:
  - at: [144, 208]
    bees: 12
    opens: 2
props:
  - kind: crate
    box: [648, 176, 208, 208]
    mass: 8
tuning:
  line_density: 0.05
  bee_mass: 0.5
solution: [[664, 48], [728, 48], [664, 80]]
