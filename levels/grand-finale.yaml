format: 1
name: Grand finale
tip: Do not lift the dog. Lift one end of a plank under it, and it slides.
goal: reach
countdown: 10
ink: 1000
stars: [840, 770]
dogs:
  - at: [272, 432]
terrain:
  - polygon: [[512, 704], [560, 512], [592, 480], [704, 640], [704, 672], [928, 672], [1056, 704]]
  - polygon: [[1056, 704], [1088, 480], [1232, 480], [1232, 288], [1280, 256], [1280, 704]]
hives:
  - {at: [1168, 176], bees: 14, opens: 7}
props:
  - {kind: balloon, at: [152, 224], lift: 14, string: 144}
  - {kind: spring, box: [704, 640, 224, 32], speed: 900, tilt: 25}
  - {kind: bone, at: [1184, 448]}
tuning: {line_friction: 0.4}
solution: [[152, 336], [168, 528], [664, 432]]
