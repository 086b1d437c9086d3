format: 1
name: Cold shoulder
tip: On ice a ramp kicks back. Send the boulder away, and let the ramp push the dog.
goal: reach
countdown: 8
ink: 600
stars: [520, 440]
dogs:
  - at: [688, 532]
terrain:
  - kind: ice
    polygon: [[0, 576], [848, 576], [944, 564], [1040, 544], [1200, 512], [1200, 704], [0, 704]]
  - polygon: [[1200, 512], [1216, 416], [1152, 352], [1056, 320], [1072, 256], [1152, 160], [1216, 208], [1280, 128], [1280, 704], [1200, 704]]
hives:
  - at: [944, 160]
    opens: 2.5
props:
  - kind: boulder
    circle: [496, 160, 56]
    mass: 30
  - kind: bone
    at: [1120, 464]
solution: [[600, 560], [600, 432], [392, 560]]
