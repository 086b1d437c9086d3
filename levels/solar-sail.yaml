format: 1
name: Giant leap
tip: The swarm only pushes forwards. Give the cage a pole, and vault.
goal: reach
ink: 1350
stars: [1200, 1100]
dogs:
  - at: [336, 320]
terrain:
  - polygon: [[0, 480], [96, 448], [400, 448], [464, 528], [560, 608], [640, 640], [736, 640], [800, 592], [848, 496], [896, 496], [944, 592], [1056, 656], [1168, 640], [1280, 672], [1280, 704], [0, 704]]
hives:
  - at: [64, 272]
    bees: 10
    opens: 1
props:
  - kind: bone
    at: [784, 144]
tuning:
  gravity: 100
solution: [[424, 400], [424, 240], [248, 240], [248, 400], [424, 400], [696, 592]]
