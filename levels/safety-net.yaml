format: 1
name: Cannonball
tip: The dog lands facing backwards. Clip two walls to the ledge, below and above.
goal: reach
countdown: 12
ink: 780
stars: [680, 580]
dogs:
  - {kind: walker, at: [544, 596], speed: 150}
terrain:
  - polygon: [[0, 480], [144, 528], [208, 544], [208, 576], [336, 576], [336, 544], [488, 640], [768, 640], [736, 704], [0, 704]]
  - polygon: [[1184, 704], [1152, 576], [1024, 512], [800, 480], [576, 480], [576, 448], [1216, 448], [1280, 384], [1280, 704]]
hives:
  - {at: [1168, 112], bees: 10, opens: 10}
props:
  - {kind: spring, box: [208, 544, 128, 32], speed: 900, tilt: 28}
  - {kind: bone, at: [992, 400]}
solution: [[680, 592], [680, 496], [552, 496], [552, 432], [680, 432], [680, 336]]
