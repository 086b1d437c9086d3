format: 1
name: Hot potato
tip: A bomb beside the shelter blows it away. Let it roll right over the top.
ink: 720
stars: [630, 600]
dogs:
  - at: [784, 468]
terrain:
  - polygon: [[0, 160], [160, 192], [416, 256], [416, 304], [496, 304], [496, 512], [896, 512], [864, 608], [800, 704], [0, 704]]
hives:
  - at: [1120, 256]
    bees: 14
    opens: 4
props:
  - kind: bomb
    circle: [272, 188, 28]
    fuse: 5
    reach: 600
solution: [[456, 304], [872, 400], [872, 528]]
