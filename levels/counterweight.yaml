format: 1
name: The gorge
tip: The plank must dip, but not far. Clamp its tail to the rock, loosely.
goal: reach
ink: 640
stars: [610, 570]
dogs:
  - kind: walker
    at: [720, 276]
terrain:
  - polygon: [[0, 480], [96, 480], [96, 576], [160, 576], [160, 672], [400, 672], [416, 512], [416, 400], [288, 400], [288, 368], [448, 368], [464, 704], [0, 704]]
  - polygon: [[1072, 288], [1120, 224], [1280, 192], [1280, 704], [1120, 704], [1072, 544], [1248, 544], [1248, 320], [1072, 320]]
hives:
  - at: [128, 160]
    bees: 10
    opens: 2.5
props:
  - kind: seesaw
    box: [288, 320, 768, 16]
  - kind: bone
    at: [1200, 512]
tuning:
  dog_mass: 15
solution: [[392, 304], [248, 304], [248, 528], [376, 528]]
