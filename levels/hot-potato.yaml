format: 1
name: Hot potato
tip: Ink stops the harm, but not the shove. Keep the bomb just behind the dog.
goal: reach
ink: 400
stars: [360, 320]
dogs:
  - at: [528, 404]
terrain:
  - polygon: [[0, 192], [96, 224], [256, 352], [288, 448], [288, 672], [416, 672], [416, 448], [608, 448], [592, 576], [560, 704], [0, 704]]
  - polygon: [[1040, 704], [1024, 608], [1024, 576], [1216, 608], [1216, 96], [1280, 96], [1280, 704]]
hives:
  - at: [832, 128]
    bees: 10
    opens: 4
props:
  - kind: bomb
    circle: [352, 160, 32]
    fuse: 3
    reach: 600
  - kind: bone
    at: [1152, 560]
solution: [[264, 368], [360, 464], [456, 336]]
