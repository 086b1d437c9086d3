format: 1
name: Swingboat
tip: A long handle makes the basket wait. Turn its rim in, or the dog flies out.
goal: sting
countdown: 13
ink: 1200
stars: [1160, 1100]
dogs:
  - {kind: walker, at: [64, 180], speed: 180}
terrain:
  - polygon: [[0, 224], [608, 224], [576, 288], [416, 336], [64, 368], [0, 448]]
  - polygon: [[0, 608], [128, 672], [464, 672], [448, 704], [0, 704]]
  - circle: [880, 32, 24]
hives:
  - {at: [112, 496], bees: 6, opens: 7}
props:
  - {kind: rope, line: [[880, 32], [632, 208]]}
  - {kind: bear, at: [368, 608], range: 192}
solution: [[152,208],[632,208],[632,336],[792,336],[792,144],[744,112]]
