format: 1
name: First steps
tip: The dog goes where your line leads. Let the bridge sag under the rock.
goal: reach
ink: 1100
stars: [940, 800]
dogs:
  - {kind: walker, at: [144, 404], speed: 140}
terrain:
  - polygon: [[0, 392], [40, 400], [48, 448], [384, 448], [384, 480], [288, 576], [240, 704], [0, 704]]
  - polygon: [[896, 448], [1120, 448], [1120, 288], [1024, 224], [800, 256], [672, 384], [608, 384], [560, 256], [608, 160], [800, 96], [1088, 64], [1280, 128], [1280, 704], [1104, 704], [1056, 544], [896, 496]]
hives:
  - {at: [944, 592], bees: 8, opens: 0.5}
props:
  - {kind: bone, at: [1056, 416]}
tuning:
  bee_mass: 0.3
  line_density: 0.016
solution: [[328, 400], [568, 528], [712, 528], [952, 400]]
