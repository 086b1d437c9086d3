format: 1
name: Fetch
goal: reach
dogs: [{kind: walker, at: [200, 596]}]
terrain: [{box: [0, 640, 1280, 64]}]
hives: [{at: [100, 100], opens: 2}]
props: [{kind: bone, at: [500, 608]}]
