format: 1
name: "Every kind \u00e9"
goal: sting
dogs: [{at: [640, 596]}, {kind: walker, at: [460, 596], speed: -60, waits: 1}]
terrain:
  - box: [0, 640, 1280, 64]
  - {kind: ice, polygon: [[1000, 640], [1280, 480], [1280, 640]]}
  - {kind: glass, circle: [900, 100, 20], strength: 2}
hives:
  - {kind: rammer, at: [100, 100], bees: 3, opens: 0, strength: 2, tuning: {bee_speed: 600}}
  - {kind: scout, at: [200, 100]}
  - {kind: lifter, at: [300, 100]}
zones:
  - {kind: no_draw, box: [0, 0, 64, 64]}
  - {kind: wind, box: [0, 0, 400, 400], push_x: 100, push_y: -100}
  - {kind: well, circle: [300, 300, 200], pull: 900}
hazards:
  - {kind: spikes, box: [0, 608, 64, 32]}
  - {kind: water, box: [100, 540, 200, 100]}
  - {kind: lava, box: [320, 608, 64, 32]}
  - {kind: zapper, circle: [400, 200, 30]}
props:
  - {kind: crate, box: [120, 500, 64, 64], mass: 1}
  - {kind: boulder, circle: [900, 600, 30]}
  - {kind: seesaw, box: [500, 200, 200, 16]}
  - {kind: spinner, box: [800, 300, 200, 16], speed: 6}
  - {kind: bomb, circle: [820, 610, 20], fuse: 0.1, reach: 500}
  - {kind: portal, circle: [100, 200, 30], pair: 2}
  - {kind: portal, circle: [1100, 200, 30], pair: 2}
  - {kind: bear, at: [1200, 380], mass: 20, stings: 2, range: 100}
  - {kind: flower, at: [700, 100], range: 300, seconds: 1.5}
  - {kind: nail, at: [640, 430]}
  - {kind: rope, line: [[900, 420], [900, 600]], slack: 40}
  - {kind: balloon, at: [520, 380], lift: 2.5, string: 120}
  - {kind: spring, box: [940, 624, 48, 16], speed: 400, tilt: -30}
tuning: {spawn_seconds: 0}
solution: [[520, 656], [520, 500], [640, 440], [760, 500], [760, 656]]
