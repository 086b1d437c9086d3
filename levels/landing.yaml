format: 1
name: Landing
tip: Two nails hold a line fast. Catch the dog, and turn it round.
goal: reach
ink: 1020
stars: [920, 830]
dogs:
  - kind: walker
    at: [304, 212]
    speed: 140
terrain:
  - polygon: [[0, 256], [496, 256], [480, 320], [160, 352], [64, 480], [96, 704], [0, 704]]
hives:
  - at: [1144, 176]
    bees: 10
    opens: 5.5
props:
  - kind: nail
    at: [648, 528]
  - kind: nail
    at: [808, 336]
  - kind: bone
    at: [264, 464]
solution: [[312, 528], [808, 528], [808, 272]]
