format: 1
name: Dog star
tip: These bees set off away from the dog. Harness them, and they tow it to the bone.
goal: reach
ink: 1650
stars: [1520, 1400]
dogs:
  - at: [1088, 400]
hives:
  - at: [400, 400]
    bees: 6
props:
  - kind: portal
    circle: [80, 400, 40]
  - kind: portal
    circle: [1168, 208, 40]
  - kind: bone
    at: [800, 400]
tuning:
  gravity: 0
solution: [[408, 304], [312, 304], [312, 496], [1176, 496], [1176, 336]]
