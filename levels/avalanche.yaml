format: 1
name: Uphill work
tip: The swarm pushes any hut uphill. Cover the hive, and hook it behind the rock.
goal: reach
countdown: 8
ink: 860
stars: [560, 420]
dogs:
  - at: [208, 324]
terrain:
  - kind: ice
    polygon: [[0, 384], [896, 544], [880, 704], [0, 704]]
  - polygon: [[896, 544], [1136, 544], [1120, 608], [1152, 704], [880, 704]]
hives:
  - at: [1040, 480]
    bees: 16
props:
  - kind: bone
    at: [816, 464]
solution: [[984, 528], [984, 464], [1096, 432], [1160, 560]]
