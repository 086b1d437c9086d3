format: 1
name: Hollow moon
tip: The bees are too weak. Push with a long rod that is heavy at the back.
goal: reach
ink: 1100
stars: [1000, 900]
dogs:
  - at: [736, 352]
terrain:
  - polygon: [[488, 288], [528, 200], [608, 128], [736, 96], [864, 128], [944, 200], [984, 288]]
  - polygon: [[488, 416], [984, 416], [944, 504], [864, 576], [736, 608], [608, 576], [528, 504]]
hives:
  - at: [1168, 176]
    bees: 10
    opens: 1.5
zones:
  - kind: well
    circle: [736, 352, 560]
    pull: 1200
props:
  - kind: bone
    at: [400, 352]
tuning:
  gravity: 0
  line_density: 0.03
solution: [[840, 368], [1256, 368], [1256, 304], [936, 336]]
