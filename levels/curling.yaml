format: 1
name: Curling
tip: Slide something big down the ice, to knock the dog indoors and shut the door.
ink: 640
stars: [530, 420]
dogs:
  - at: [368, 564]
terrain:
  - kind: ice
    polygon: [[1280, 224], [1200, 256], [960, 480], [832, 576], [704, 608], [96, 608], [96, 704], [1280, 704]]
  - polygon: [[0, 192], [96, 128], [224, 192], [400, 128], [560, 192], [720, 160], [880, 224], [864, 288], [720, 256], [480, 288], [304, 384], [288, 480], [96, 480], [96, 704], [0, 704]]
hives:
  - at: [720, 320]
    bees: 14
    opens: 2
zones:
  - kind: no_draw
    box: [96, 256, 784, 352]
solution: [[1080, 112], [1112, 112], [1160, 16], [1208, 16], [1208, 80], [1240, 176]]
