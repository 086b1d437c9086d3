format: 1
name: Short cut
tip: A net swings off the portal. Make it a wheel, with the nail for its hub.
countdown: 14
ink: 1650
stars: [1610, 1560]
dogs:
  - at: [1168, 560]
hives:
  - at: [112, 176]
    bees: 20
props:
  - kind: portal
    circle: [176, 464, 40]
  - kind: portal
    circle: [560, 352, 40]
  - kind: nail
    at: [680, 304]
tuning:
  gravity: 0
solution: [[680, 336], [680, 80], [904, 304], [680, 528], [456, 304], [680, 80]]
