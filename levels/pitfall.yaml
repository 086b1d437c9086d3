format: 1
name: The den
tip: The bear plugs the back door. Hang a high roof, and leave it open by him.
goal: sting
countdown: 12
ink: 1200
stars: [1130, 1050]
dogs:
  - at: [400, 564]
terrain:
  - polygon: [[0, 608], [192, 608], [240, 544], [240, 320], [80, 320], [64, 288], [80, 256], [320, 256], [288, 320], [288, 448], [336, 448], [304, 512], [320, 608], [1056, 608], [1184, 544], [1280, 528], [1280, 704], [0, 704]]
  - polygon: [[464, 448], [496, 416], [688, 416], [728, 448], [704, 472], [592, 480], [560, 544], [512, 544], [496, 480]]
hives:
  - {kind: scout, at: [272, 96], bees: 8, opens: 1}
props:
  - {kind: bear, at: [760, 544], range: 320}
solution: [[728, 208], [24, 208], [24, 336], [184, 336]]
