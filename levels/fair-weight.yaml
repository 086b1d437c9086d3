format: 1
name: Under the eaves
tip: The farther the dog is from the nail, the harder it presses. Let it slide.
ink: 1050
stars: [960, 880]
dogs:
  - at: [1000, 212]
  - at: [504, 436]
terrain:
  - polygon: [[0, 416], [128, 384], [160, 160], [448, 0], [720, 0], [848, 128], [816, 256], [800, 256], [752, 96], [656, 96], [608, 256], [400, 256], [352, 352], [352, 480], [576, 480], [512, 576], [544, 704], [0, 704]]
hives:
  - at: [704, 160]
    bees: 8
    opens: 1.5
props:
  - kind: nail
    at: [888, 304]
solution: [[568, 304], [952, 304], [1160, 528], [1256, 464]]
