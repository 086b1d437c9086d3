format: 1
name: One small step
tip: The dog floats right over the bone. Build for its way back.
goal: reach
countdown: 14
ink: 500
stars: [485, 470]
dogs:
  - kind: walker
    at: [80, 148]
    speed: 300
terrain:
  - polygon: [[0, 192], [368, 192], [336, 352], [352, 512], [288, 704], [0, 704]]
  - polygon: [[432, 336], [480, 272], [592, 272], [608, 304], [496, 304], [480, 432], [608, 432], [576, 592], [592, 704], [448, 704], [464, 576]]
  - polygon: [[944, 704], [992, 608], [960, 496], [1008, 496], [1024, 480], [1152, 480], [1168, 288], [1280, 256], [1280, 704]]
hives:
  - at: [1216, 112]
    bees: 10
    opens: 11
props:
  - kind: bone
    at: [536, 400]
tuning:
  gravity: 80
solution: [[568, 400], [1000, 464]]
