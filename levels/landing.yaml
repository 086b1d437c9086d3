format: 1
name: Landing
tip: Two nails hold a line fast, wherever it runs. Turn the dog round early.
goal: reach
ink: 1300
stars: [1220, 1120]
dogs:
  - kind: walker
    at: [304, 212]
    speed: 140
terrain:
  - polygon: [[0, 256], [496, 256], [480, 320], [160, 352], [64, 480], [96, 704], [0, 704]]
hives:
  - at: [680, 80]
    bees: 10
    opens: 4
props:
  - kind: nail
    at: [904, 528]
  - kind: nail
    at: [1000, 368]
  - kind: bone
    at: [264, 464]
solution: [[296, 528], [696, 528], [696, 400], [904, 544], [1016, 336]]
