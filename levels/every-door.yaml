format: 1
name: Bear pit
tip: A bridge is also a lid. Let the dog go over it and the bees under it.
goal: sting
countdown: 12
ink: 1000
stars: [880, 760]
dogs:
  - {kind: walker, at: [160, 276], speed: 160}
terrain:
  - polygon: [[0, 320], [336, 320], [320, 352], [32, 352], [32, 448], [512, 448], [544, 688], [672, 688], [688, 640], [848, 640], [864, 688], [944, 688], [976, 448], [1232, 448], [1248, 288], [1280, 256], [1280, 704], [0, 704]]
hives:
  - {at: [144, 400], bees: 8, opens: 4}
hazards:
  - {kind: lava, polygon: [[540, 656], [683, 656], [672, 688], [544, 688]]}
  - {kind: lava, polygon: [[853, 656], [948, 656], [944, 688], [864, 688]]}
props:
  - {kind: bear, at: [768, 576], range: 256}
solution: [[296, 272], [1016, 400]]
