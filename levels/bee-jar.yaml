format: 1
name: Cold storage
tip: Swing the boulder at the glass, from the nail that keeps the way clear.
goal: reach
ink: 860
stars: [760, 680]
dogs:
  - at: [632, 560]
terrain:
  - polygon: [[0, 256], [128, 96], [256, 192], [400, 128], [560, 192], [704, 224], [704, 256], [640, 352], [400, 384], [224, 416], [192, 512], [192, 704], [0, 704]]
  - kind: ice
    polygon: [[192, 512], [704, 624], [768, 640], [976, 672], [960, 704], [192, 704]]
  - polygon: [[960, 704], [976, 672], [1040, 608], [1072, 544], [1280, 640], [1280, 704]]
  - kind: glass
    polygon: [[704, 224], [768, 224], [768, 640], [704, 624]]
    strength: 46
hives:
  - at: [320, 464]
    bees: 10
    opens: 2
props:
  - kind: boulder
    circle: [1112, 208, 48]
    mass: 50
  - kind: nail
    at: [824, 240]
  - kind: nail
    at: [856, 80]
  - kind: bone
    at: [920, 616]
solution: [[840, 48], [1000, 304], [1192, 304], [1192, 144]]
