format: 1
name: Glass bridge
tip: The glass bears the dog and no more. Lay a tray on it, and ride that down.
goal: reach
countdown: 12
ink: 640
stars: [540, 450]
dogs:
  - kind: walker
    at: [208, 212]
terrain:
  - polygon: [[0, 128], [96, 160], [96, 256], [448, 256], [448, 288], [160, 320], [96, 384], [96, 512], [528, 512], [496, 704], [0, 704]]
  - kind: glass
    box: [448, 256, 352, 32]
    strength: 6.5
  - polygon: [[800, 256], [1120, 256], [1200, 192], [1280, 224], [1280, 704], [1088, 704], [1056, 384], [992, 320], [800, 288]]
  - polygon: [[688, 512], [816, 512], [848, 704], [704, 704]]
hives:
  - at: [1136, 128]
    bees: 10
    opens: 7
props:
  - kind: bone
    at: [224, 464]
solution: [[488, 208], [760, 208], [760, 112]]
