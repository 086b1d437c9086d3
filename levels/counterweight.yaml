format: 1
name: Counterweight
tip: No scribble is heavy enough. Clamp the plank's tail to the rock below.
goal: reach
ink: 480
stars: [440, 400]
dogs:
  - kind: walker
    at: [496, 276]
terrain:
  - polygon: [[0, 480], [96, 480], [96, 576], [192, 576], [192, 640], [416, 640], [448, 512], [416, 400], [288, 400], [288, 368], [496, 368], [544, 512], [608, 704], [0, 704]]
hives:
  - at: [128, 160]
    bees: 10
    opens: 4
props:
  - kind: seesaw
    box: [288, 320, 768, 16]
  - kind: crate
    box: [736, 224, 96, 96]
    mass: 4.5
  - kind: bone
    at: [1104, 320]
solution: [[376, 304], [248, 304], [248, 432], [360, 432]]
