format: 1
name: Top floor
tip: Lean a tall prop with a foot on the plank's tip. It falls in as the tip rises.
goal: reach
ink: 680
stars: [630, 570]
dogs:
  - kind: walker
    at: [944, 340]
    speed: -140
    waits: 1.5
terrain:
  - polygon: [[0, 288], [272, 288], [272, 320], [128, 384], [128, 672], [832, 672], [912, 576], [1008, 576], [1104, 672], [1280, 640], [1280, 704], [0, 704]]
hives:
  - at: [1136, 144]
    bees: 10
    opens: 5.5
props:
  - kind: seesaw
    box: [352, 384, 672, 16]
  - kind: nail
    at: [344, 560]
  - kind: bone
    at: [272, 240]
tuning:
  dog_mass: 15
solution: [[312, 304], [344, 592], [552, 560]]
