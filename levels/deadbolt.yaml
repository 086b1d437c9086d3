format: 1
name: Deadbolt
tip: The rammers turn the wheel backwards. Bolt it against them, not the motor.
ink: 300
stars: [280, 250]
dogs:
  - at: [496, 628]
terrain:
  - polygon: [[0, 320], [128, 192], [288, 160], [416, 192], [416, 672], [832, 672], [832, 352], [1008, 352], [1008, 288], [832, 288], [832, 192], [976, 160], [1120, 288], [1280, 224], [1280, 704], [0, 704]]
hives:
  - {kind: rammer, at: [504, 144], bees: 12, strength: 6, tuning: {bee_mass: 4, spawn_seconds: 0.08}}
zones:
  - {kind: no_draw, box: [416, 384, 416, 288]}
props:
  - {kind: spinner, box: [424, 312, 400, 16], speed: 0.2}
solution: [[984, 336], [760, 272]]
