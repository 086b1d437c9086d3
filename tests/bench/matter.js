// Plays a scene from matter.c on Matter.js, and prints the median round's CPU time a tick.
// Matter.js keeps its default iterations and takes one step a tick. It is spared our pen, hives,
// stuck recovery, crossing guards and hashing, and its capsules are plain rectangles.
'use strict';
const { Bodies, Body, Composite, Engine, Events } = require('matter-js');

const scene = JSON.parse(require('fs').readFileSync(process.argv[2], 'utf8'));
const tuning = scene.tuning;
const TICK = 1 / 60; // seconds; Matter's velocities are in units a tick

function part({ a, b, radius }) {
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    return Bodies.rectangle((a.x + b.x) / 2, (a.y + b.y) / 2, length + 2 * radius, 2 * radius,
                            { angle: Math.atan2(b.y - a.y, b.x - a.x) });
}

function compound(category, mass, friction) {
    const shapes = scene.shapes.filter(shape => shape.of === category);
    const body = Body.create({ parts: shapes.map(part), friction, frictionAir: 0.004 });
    Body.setMass(body, mass(shapes));
    return body;
}

// A neighbour grid of linked lists in typed arrays, which allocates nothing as it runs.
const most = scene.births.length;
const range = 2 * tuning.bee_radius * tuning.separation_range;
const columns = Math.ceil(1280 / range) + 3, rows = Math.ceil(704 / range) + 3;
const head = new Int32Array(columns * rows), next = new Int32Array(most);
const [xs, ys, awayX, awayY] = [0, 0, 0, 0].map(() => new Float64Array(most));

function separate(bees) {
    head.fill(-1);
    for (let i = 0; i < bees.length; i++) {
        const x = xs[i] = bees[i].body.position.x, y = ys[i] = bees[i].body.position.y;
        const cell = Math.min(Math.max(y / range | 0, 0) + 1, rows - 2) * columns +
                     Math.min(Math.max(x / range | 0, 0) + 1, columns - 2);
        awayX[i] = awayY[i] = 0;
        for (let row = cell - columns; row <= cell + columns; row += columns)
            for (let near = row - 1; near <= row + 1; near++)
                for (let k = head[near]; k >= 0; k = next[k]) {
                    const dx = x - xs[k], dy = y - ys[k], squared = dx * dx + dy * dy;
                    if (squared === 0 || squared >= range * range)
                        continue;
                    const push = 1 / Math.sqrt(squared) - 1 / range;
                    awayX[i] += dx * push, awayY[i] += dy * push;
                    awayX[k] -= dx * push, awayY[k] -= dy * push;
                }
        next[i] = head[cell];
        head[cell] = i;
    }
}

const length = (x, y) => Math.sqrt(x * x + y * y) || 1e-9;
const velocity = { x: 0, y: 0 };

function steer(bee, index, dog) {
    if (bee.hitSeconds > 0) {
        bee.hitSeconds -= TICK;
        return;
    }
    if ((bee.wanderSeconds -= TICK) <= 0) {
        bee.wanderSeconds += tuning.wander_seconds;
        bee.angle += (2 * Math.random() - 1) * tuning.wander_turn;
        bee.wanderX = Math.cos(bee.angle) * tuning.wander_weight;
        bee.wanderY = Math.sin(bee.angle) * tuning.wander_weight;
    }
    const ahead = tuning.prediction_seconds / TICK, top = tuning.bee_speed * TICK;
    const now = bee.body.velocity;
    let x = dog.position.x + dog.velocity.x * ahead - xs[index];
    let y = dog.position.y + dog.velocity.y * ahead - ys[index];
    let scale = 1 / length(x, y);
    x = x * scale + awayX[index] * tuning.separation_weight + bee.wanderX;
    y = y * scale + awayY[index] * tuning.separation_weight + bee.wanderY;
    scale = top / length(x, y);
    x = x * scale - now.x, y = y * scale - now.y;
    scale = Math.min(1, tuning.bee_acceleration * TICK * TICK / length(x, y));
    x = now.x + x * scale, y = now.y + y * scale;
    scale = Math.min(1, top / length(x, y));
    velocity.x = x * scale, velocity.y = y * scale;
    Body.setVelocity(bee.body, velocity);
}

function hatch({ x, y }) {
    const body = Bodies.circle(x, y, tuning.bee_radius, { friction: 0, frictionAir: 0 });
    Body.setMass(body, tuning.bee_mass);
    Body.setInertia(body, Infinity);
    body.restitution = tuning.bee_bounce ** 2; // what ours has between two bees
    return body.plugin.bee = { body, hitSeconds: 0, wanderSeconds: 0, wanderX: 0, wanderY: 0,
                               angle: Math.random() * 2 * Math.PI };
}

function cpuSeconds() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
}

function playRound() {
    let start = cpuSeconds();
    const engine = Engine.create({ gravity: { scale: 0 } }); // bees do not fall
    const dog = compound('dog', () => tuning.dog_mass, 0.7);
    const line = compound('line', shapes => tuning.line_density * shapes.reduce(
        (sum, { a, b }) => sum + Math.hypot(b.x - a.x, b.y - a.y), 0), tuning.line_friction);
    Body.setInertia(dog, Infinity);
    Composite.add(engine.world, [dog, line, ...scene.boxes.map(({ a, b }) =>
        Bodies.rectangle((a.x + b.x) / 2, (a.y + b.y) / 2, b.x - a.x, b.y - a.y,
                         { isStatic: true }))]);
    Events.on(engine, 'collisionStart', ({ pairs }) => {
        for (const { collision: { parentA, parentB } } of pairs) {
            const bee = parentA === line ? parentB.plugin.bee : parentB === line && parentA.plugin.bee;
            if (bee && bee.hitSeconds <= 0 && bee.body.speed > 40 * TICK)
                bee.hitSeconds = tuning.hit_seconds;
        }
    });
    const bees = [];
    for (let tick = 1; tick <= scene.lastTick; tick++) {
        while (bees.length < most && scene.births[bees.length].tick === tick) {
            bees.push(hatch(scene.births[bees.length].at));
            Composite.add(engine.world, bees[bees.length - 1].body);
        }
        separate(bees);
        for (let i = 0; i < bees.length; i++)
            steer(bees[i], i, dog);
        dog.force.y = dog.mass * tuning.gravity * 1e-6;
        line.force.y = line.mass * tuning.gravity * 1e-6;
        Engine.update(engine, 1000 * TICK);
        if (tick === scene.firstTick)
            start = cpuSeconds();
    }
    return { secondsPerTick: (cpuSeconds() - start) / (scene.lastTick - scene.firstTick),
             contacts: engine.pairs.list.filter(pair => pair.isActive).length };
}

function playFor(seconds) {
    const rounds = [], end = cpuSeconds() + seconds;
    do
        rounds.push(playRound());
    while (cpuSeconds() < end);
    return rounds.sort((a, b) => a.secondsPerTick - b.secondsPerTick);
}

// A scene that is timed from later on warms the JIT with its own first ticks.
if (scene.firstTick === 0)
    playFor(1.5);
const rounds = playFor(scene.seconds);
console.log(JSON.stringify(rounds[(rounds.length - 1) >> 1]));
