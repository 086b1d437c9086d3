format: 1
name: Conveyor
tip: Lay a long plank on the wheels. They carry it over to the pit.
ink: 640
stars: [520, 400]
dogs:
  - at: [1040, 612]
terrain:
  - polygon: [[0, 256], [96, 320], [160, 512], [192, 704], [0, 704]]
  - polygon: [[864, 480], [976, 480], [976, 656], [1120, 656], [1120, 480], [1184, 480], [1184, 320], [1280, 224], [1280, 704], [832, 704]]
hives:
  - at: [1040, 160]
    bees: 12
    opens: 4
zones:
  - kind: no_draw
    box: [720, 0, 560, 656]
props:
  - kind: spinner
    box: [384, 392, 96, 32]
    speed: 5
  - kind: spinner
    box: [560, 408, 96, 32]
    speed: 5
  - kind: spinner
    box: [736, 424, 96, 32]
    speed: 5
solution: [[344, 336], [376, 368], [664, 368]]
