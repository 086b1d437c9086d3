format: 1
name: Badger run
tip: Hang a trapdoor on the first nail, with a tail that shuts it behind the dog.
goal: sting
ink: 720
stars: [660, 600]
countdown: 14
dogs:
  - {kind: walker, at: [144, 340], speed: 150}
terrain:
  - polygon: [[0, 288], [48, 288], [64, 384], [304, 384], [208, 448], [208, 672], [1216, 672], [1216, 544], [480, 544], [480, 512], [528, 384], [1280, 384], [1280, 704], [0, 704]]
hazards:
  - {kind: spikes, box: [624, 352, 144, 32]}
hives:
  - {at: [160, 128], bees: 8, opens: 4}
props:
  - {kind: nail, at: [512, 352]}
  - {kind: nail, at: [816, 304]}
  - {kind: bear, at: [1056, 320]}
tuning:
  bee_mass: 0.3
solution: [[328, 432], [792, 240]]
