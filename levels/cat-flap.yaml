format: 1
name: Hayloft
tip: The dog can lift a ramp from below. Hook the top, or it comes along.
goal: reach
countdown: 14
ink: 960
stars: [850, 760]
dogs:
  - {kind: walker, at: [232, 628], speed: 160}
terrain:
  - polygon: [[0, 704], [0, 448], [240, 448], [240, 512], [320, 512], [320, 448], [368, 448], [368, 544], [32, 544], [32, 672], [400, 672], [560, 640], [1136, 640], [1136, 352], [1208, 288], [1280, 352], [1280, 704]]
hives:
  - {at: [88, 608], bees: 12, opens: 4.5}
props:
  - {kind: bone, at: [104, 416]}
tuning:
  bee_mass: 0.15
  line_friction: 0.35
solution: [[280, 496], [280, 400], [376, 400], [840, 592]]
