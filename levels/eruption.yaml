format: 1
name: Eruption
tip: A burnt boulder lets go. Stop it first, in a scoop just past the rock.
goal: reach
countdown: 14
ink: 1000
stars: [940, 870]
dogs:
  - at: [240, 204]
terrain:
  - polygon: [[0, 320], [64, 416], [160, 416], [185, 672], [224, 720], [1056, 720], [1056, 736], [0, 736]]
  - polygon: [[624, 576], [656, 576], [688, 720], [592, 720]]
  - polygon: [[1056, 736], [1056, 720], [1099, 672], [1120, 608], [1280, 448], [1280, 736]]
  - polygon: [[0, 0], [672, 0], [656, 96], [560, 160], [448, 96], [352, 32], [0, 32]]
  - polygon: [[896, 0], [1280, 0], [1280, 320], [1152, 256], [896, 96]]
hives:
  - {kind: scout, at: [1184, 432], bees: 12, opens: 9}
  - {kind: scout, at: [80, 272], bees: 12, opens: 7}
hazards:
  - {kind: lava, polygon: [[185, 672], [1099, 672], [1056, 720], [224, 720]]}
  - {kind: zapper, polygon: [[896, 96], [1152, 256], [1152, 320], [896, 160]]}
props:
  - {kind: boulder, circle: [240, 328, 40], mass: 35}
  - {kind: rope, line: [[240, 328], [240, 204]]}
  - {kind: balloon, at: [240, 92], lift: 11, string: 112}
  - {kind: bone, at: [776, 112]}
solution: [[104, 368], [712, 560], [712, 400]]
