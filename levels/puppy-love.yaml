format: 1
name: Puppy love
tip: A flat lid is only a bridge. Give it a post, and the dog turns round.
goal: reach
countdown: 16
ink: 760
stars: [600, 380]
dogs:
  - {at: [80, 436]}
  - {kind: walker, at: [624, 468], speed: 110}
terrain:
  - polygon: [[0, 480], [192, 480], [288, 512], [768, 512], [736, 608], [768, 688], [944, 688], [976, 608], [944, 512], [1088, 512], [1088, 544], [1248, 544], [1248, 384], [1280, 368], [1280, 704], [0, 704]]
hives:
  - {at: [856, 624], bees: 12}
hazards:
  - {kind: spikes, box: [1088, 512, 160, 32]}
tuning:
  bee_speed: 240
  bee_mass: 0.3
  line_density: 0.016
solution: [[728, 464], [984, 464], [984, 368]]
