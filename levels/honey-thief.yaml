format: 1
name: Honey thief
tip: Bees gather where the line is nearest the dog. Put that part up by the bear.
goal: sting
ink: 900
stars: [820, 720]
dogs:
  - at: [960, 564]
terrain:
  - polygon: [[0, 544], [192, 576], [336, 704], [0, 704]]
  - polygon: [[640, 704], [672, 608], [1056, 608], [1024, 288], [1280, 288], [1280, 704]]
hives:
  - {at: [656, 64], bees: 12}
props:
  - {kind: bear, at: [1136, 224], stings: 4}
solution: [[728, 592], [728, 272], [1048, 272]]
