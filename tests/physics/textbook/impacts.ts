import { absolute, ball, body, box, dt, floor, g, hingeAt, joint, relative, weightless } from '../run';
import { atMost, cos, ELASTIC, FIXED, largest, on, PI, sin, SMOOTH, sqrt, times } from './parts';

/** The height that a body's upward flight will reach. */
const apexOf = (run, id) => run.read(`${id}.y`) + run.read(`${id}.vy`) ** 2 / (2 * g);

function deadRow(start, draw, tieOf) {
  const [count, size, speed] = [draw.inTurn(4, 30, 170) + draw.whole(0, 30), draw.scale(0.05, 1), draw.scale(0.5, 8)];
  const moving = { velocity: [speed, 0], mass: 1, ...SMOOTH };
  const row = times(count, (place) => box(`box${place}`, [-0.3 - size * (place + 0.5), 0], size, size, moving));
  const wall = box('wall', [0.5, 0], 1, 5, { ...FIXED, ...SMOOTH });
  const train = [...row, ...tieOf(row, size, moving)];
  const mass = train.filter(({ kind }) => kind === 'body').length;
  const run = start([wall, ...train], weightless).advance(1.2);
  return [
    atMost('rebound, of the speed', largest(run, row, 'vx') / speed, 0.01),
    relative('heat (J)', (mass * speed ** 2) / 2, run.read('world.dissipated'), 5e-3),
  ];
}

/** The first ball starts half a step away from the rest. */
function cradle(start, { count, radius, gap, speed, rod }) {
  const balls = times(count, (place) => {
    const x = place === 0 ? (-speed * dt) / 2 : place * (2 * radius + gap);
    return ball(`ball${place}`, [x, 0], radius, { mass: 1, velocity: [place === 0 ? speed : 0, 0], ...ELASTIC });
  });
  const rods = rod ? balls.map(({ id, position: [x] }) => joint(`${id}_rod`, 'rod', [x, rod], id)) : [];
  const run = start([...balls, ...rods], rod ? {} : weightless).advance(3 * dt + (count * gap) / speed);
  return [
    relative('the last (m/s)', speed, run.read(`ball${count - 1}.vx`), 0.01),
    atMost('the others, of the speed', largest(run, balls.slice(0, -1), 'vx') / speed, 0.01),
  ];
}

/** Discs of 1 kg on a grid, covering `packing` of a square of 3 m with a corner at the origin. The first wall is its right. */
function gas({ random }, count, packing, speed) {
  const [side, columns] = [3, Math.ceil(sqrt(count))];
  const radius = side * sqrt(packing / (PI * count));
  const discs = times(count, (index) => {
    const heading = random.between(0, 2 * PI);
    const place = [index % columns, Math.floor(index / columns)].map((cell) => ((cell + 0.5) * side) / columns);
    return ball(`disc${index}`, place, radius, {
      mass: 1,
      velocity: [speed * cos(heading), speed * sin(heading)],
      ...ELASTIC,
    });
  });
  const walls = times(4, (wall) => {
    const angle = (wall * PI) / 2;
    return box(`wall${wall}`, [1.5 + 2 * cos(angle), 1.5 + 2 * sin(angle)], 1, 5, { angle, ...FIXED, ...ELASTIC });
  });
  return { side, radius, discs, walls };
}

function gasKeepsEnergy(start, { side, discs, walls }, seconds, world = weightless) {
  const run = start([...walls, ...discs], world);
  const before = run.read('world.energy');
  run.advance(seconds);
  const outside = discs.filter(({ id }) => run.point(id).some((place) => !(place > 0 && place < side)));
  return [relative('energy (J)', before, run.read('world.energy'), 0.01), atMost('escaped', outside.length, 0)];
}

export const impactLaws = {
  "Galperin's blocks end as their sequence of collisions has it"(start, draw) {
    const [mass, shape] = [draw.inTurn(100, 1e4, 1e6) * draw.between(0.3, 1), draw.inTurn('sliding', 'box', 'ball')];
    let [light, heavy] = [0, -1];
    while (heavy < light) {
      const centre = (light + mass * heavy) / (1 + mass);
      [light, heavy] = [Math.abs(2 * centre - light), 2 * centre - heavy];
    }
    const block = (id, x, fields) =>
      shape === 'ball'
        ? ball(id, [x, 0.2], 0.2, { ...ELASTIC, ...fields })
        : box(id, [x, 0.2], 0.4, 0.4, { ...ELASTIC, ...fields });
    const objects = [
      box('wall', [-0.5, 1], 1, 4, { ...FIXED, ...ELASTIC }),
      block('light', 0.8, { mass: 1 }),
      block('heavy', 1.7, { mass, velocity: [-1, 0] }),
    ];
    const run = (shape === 'sliding' ? start([floor(SMOOTH), ...objects]) : start(objects, weightless)).advance(20);
    return [
      absolute('light (m/s)', light, run.read('light.vx'), 0.01),
      absolute('heavy (m/s)', heavy, run.read('heavy.vx'), 0.01),
    ];
  },

  'a small ball dropped on a large one leaves as after two blows in turn'(start, draw) {
    const [gap, restitution] = [draw.inTurn(0, 1e-3, 0), draw.inTurn(1, 1, 0.85)];
    const [height, large, mass] = [draw.between(0.5, 2), draw.between(0.08, 0.2), draw.between(6, 30)];
    const [surface, small] = [{ restitution, friction: 0 }, large / 4];
    const resting = 2 * large + small;
    const run = start([
      floor(surface),
      ball('large', [0, height + large], large, { mass, ...surface }),
      ball('small', [0, height + resting + gap], small, { mass: 1, ...surface }),
    ]).advance(sqrt((2 * height) / g) + 0.1);
    const gain = (mass * (1 + restitution) ** 2) / (mass + 1) - 1;
    return [relative('apex (m)', gain ** 2 * height, apexOf(run, 'small') - resting, 0.01)];
  },

  'bouncing ends after √(2H/g)·(1 + e)/(1 − e)'(start, draw) {
    const [height, restitution, radius] = [draw.between(0.3, 2), draw.between(0.6, 0.95), draw.scale(0.01, 0.1)];
    const lasts = (sqrt((2 * height) / g) * (1 + restitution)) / (1 - restitution);
    const run = start([floor(), ball('ball', [0, height + radius], radius, { restitution, mass: 1 })]);
    let ended = 0;
    run.advance(1.2 * lasts, () => void (apexOf(run, 'ball') - radius > 1e-7 && (ended = run.time)));
    return [
      absolute('time (s)', lasts, ended, 0.01 * lasts + 0.03),
      relative('heat (J)', g * height, run.read('world.dissipated'), 2e-3),
    ];
  },

  'a rough box that lands on a corner turns about it, and the corner rebounds at e times its speed'(start, draw) {
    const [restitution, side, angle] = [draw.inTurn(1, 0.8, 0.5), draw.scale(0.1, 1), draw.between(0.35, 0.6)];
    const [speed, inertia] = [side * draw.between(3, 10), side ** 2 / 6];
    // The arm from the centre to the corner, and the impulse (Px, Py) that leaves the corner with no slip.
    const [x, y] = [(side / 2) * (sin(angle) - cos(angle)), (-side / 2) * (sin(angle) + cos(angle))];
    const [xx, xy, yy] = [1 + (y * y) / inertia, (-x * y) / inertia, 1 + (x * x) / inertia];
    const py = ((1 + restitution) * speed * xx) / (xx * yy - xy * xy);
    const px = (-py * xy) / xx;
    const falling = { mass: 1, angle, restitution, friction: 1, velocity: [0, -speed] };
    const run = start(
      [floor({ friction: 1 }), box('box', [0, -y + 0.9 * speed * dt], side, side, falling)],
      weightless,
    ).advance(dt);
    return [
      relative('vx (m/s)', px, run.read('box.vx'), 2e-3),
      absolute('vy (m/s)', py - speed, run.read('box.vy'), 2e-3 * speed),
      relative('spin (rad/s)', (x * py - y * px) / inertia, run.read('box.omega'), 2e-3),
    ];
  },

  'a box dropped flat rises level to e²·H'(start, draw) {
    const [restitution, height, width] = [draw.inTurn(0.5, 0.8, 1), draw.between(0.4, 2), draw.between(0.2, 2.5)];
    const thickness = width * draw.scale(0.02, 1);
    const run = start([floor(), box('box', [0, height + thickness / 2], width, thickness, { restitution })]);
    run.advance(sqrt((2 * height) / g) * (restitution === 1 ? 6 : 1.5));
    return [
      relative('apex (m)', restitution ** 2 * height, apexOf(run, 'box') - thickness / 2, 0.01),
      absolute('spin (rad/s)', 0, run.read('box.omega'), 0.01),
    ];
  },

  'an inelastic blow makes ½·μ·(1 − e²)·v² of heat'(start, draw) {
    const [mass, speed, restitution] = [draw.scale(0.01, 100), draw.scale(0.3, 100), draw.inTurn(0, 0.3, 0.8)];
    const run = start(
      [
        ball('striker', [-0.47, 0], 0.1, { mass, restitution, velocity: [speed, 0] }),
        ball('struck', [0, 0], 0.2, { mass: 1 }),
      ],
      weightless,
    ).advance(1);
    const heat = ((mass / (mass + 1)) * (1 - restitution ** 2) * speed ** 2) / 2;
    return [
      relative('heat (J)', heat, run.read('world.dissipated'), 1e-3),
      absolute('work (J)', 0, run.read('world.work'), 0),
    ];
  },

  'a block on two strings rises by the momentum of a bullet'(start, draw) {
    const [bullet, mass, speed] = [draw.between(0.005, 0.02), draw.between(2, 4), draw.between(200, 450)];
    const run = start([
      box('block', [0, -2.5], 0.4, 0.2, { mass, friction: 1 }),
      ball('bullet', [-1.3, -2.5], 0.004, { mass: bullet, velocity: [speed, 0], friction: 1, gravityScale: 0 }),
      ...[-0.15, 0.15].map((x, side) => joint(`string${side}`, 'string', [x, 0], on('block', [x, 0.1]))),
    ]);
    const rise = ((bullet * speed) / (bullet + mass)) ** 2 / (2 * g);
    return [
      relative(
        'rise (m)',
        rise,
        run.greatest(1.2, () => run.read('block.y') + 2.5),
        0.015,
      ),
    ];
  },

  'a hinged rod that a ball strikes turns at (1 + e)·m·v·d/(I + m·d²)'(start, draw) {
    const surface = { restitution: draw.inTurn(0, 0.5, 1), friction: 0 };
    const [length, mass, speed] = [draw.between(0.8, 2), draw.scale(0.05, 0.5), draw.between(2, 6)];
    const reach = length * draw.between(0.5, 0.95);
    const rod = box('rod', [0, -length / 2], 0.02, length, { mass: 2, inertia: length ** 2 / 6, ...surface });
    const shot = ball('shot', [-0.04 - 1.6 * speed * dt, -reach], 0.03, { mass, velocity: [speed, 0], ...surface });
    const run = start([rod, hingeAt('pivot', [0, 0], null, rod), shot], weightless).advance(2 * dt);
    const spin = ((1 + surface.restitution) * mass * speed * reach) / ((2 * length ** 2) / 3 + mass * reach ** 2);
    return [relative('spin (rad/s)', spin, run.read('rod.omega'), 3e-3)];
  },

  'a string that snaps taut leaves the speed across it'(start, draw) {
    const [length, share, mass] = [draw.between(0.5, 2), draw.between(0.4, 0.85), draw.scale(0.1, 50)];
    const fall = length * sqrt(1 - share ** 2);
    const run = start([
      body('bob', [share * length, 0], null, { mass }),
      joint('string', 'string', [0, 0], 'bob', { length }),
    ]).advance(1.5);
    const lost = fall * (1 - share ** 2);
    return [
      relative('head (m)', length - lost, length + run.read('bob.y') + run.read('bob.speed') ** 2 / (2 * g), 0.015),
      relative('heat (J)', mass * g * lost, run.read('world.dissipated'), 0.015),
    ];
  },

  'an inelastic row of any length stops at a wall': (start, draw) => deadRow(start, draw, () => []),

  'an inelastic row that tows a mass on a rod stops at a wall': (start, draw) =>
    deadRow(start, draw, (row, size, moving) => [
      body('trailer', [row.at(-1).position[0] - 2 * size, 0], null, moving),
      joint('bar', 'rod', row.at(-1).id, 'trailer'),
    ]),

  'an inelastic row with a hinge in it stops at a wall': (start, draw) =>
    deadRow(start, draw, (row, size) => {
      const [ahead, behind] = row.slice(row.length >> 1);
      return [hingeAt('coupling', [ahead.position[0] - size / 2, 0], ahead, behind)];
    }),

  'a cradle of any length passes one ball in to one ball out': (start, draw) =>
    cradle(start, {
      count: draw.inTurn(6, 60, 170) + draw.whole(0, 50),
      radius: draw.scale(0.01, 0.3),
      gap: 0,
      speed: draw.scale(0.3, 5),
    }),

  'a cradle that hangs on rods passes one ball in to one ball out': (start, draw) =>
    cradle(start, {
      count: draw.inTurn(4, 30, 140) + draw.whole(0, 30),
      radius: draw.scale(0.01, 0.2),
      gap: 0,
      speed: draw.scale(0.3, 2),
      rod: draw.between(3, 8),
    }),

  'a cradle with gaps passes on the speed of a bullet': (start, draw) =>
    cradle(start, {
      count: draw.whole(10, 45),
      radius: draw.scale(0.008, 0.04),
      gap: draw.scale(0.005, 0.06),
      speed: draw.between(80, 400),
    }),

  'a break at pool keeps its energy'(start, draw) {
    const [rows, radius, speed] = [draw.whole(4, 8), draw.between(0.02, 0.04), draw.between(3, 12)];
    const pitch = 2 * radius + draw.inTurn(0, 1e-4, 1e-6);
    const rack = times(rows, (row) =>
      times(row + 1, (place) =>
        ball(`ball${row}_${place}`, [row * pitch * cos(PI / 6), (place - row / 2) * pitch], radius, {
          mass: 1,
          ...ELASTIC,
        }),
      ),
    );
    const cue = ball('cue', [-0.8, radius * draw.between(-0.3, 0.3)], radius, {
      mass: 1,
      velocity: [speed, 0],
      ...ELASTIC,
    });
    return [
      relative(
        'energy (J)',
        speed ** 2 / 2,
        start([...rack, cue], weightless)
          .advance(1)
          .read('world.kinetic'),
        5e-3,
      ),
    ];
  },

  'a gas keeps its energy, thin or dense': (start, draw) =>
    gasKeepsEnergy(start, gas(draw, draw.whole(150, 400), draw.inTurn(0.15, 0.35, 0.55), draw.between(2, 12)), 1.5),

  'a gas keeps its energy under gravity': (start, draw) =>
    gasKeepsEnergy(start, gas(draw, draw.whole(100, 300), draw.between(0.1, 0.25), draw.between(2, 5)), 2, {}),

  'a gas keeps its energy at the speed of sound': (start, draw) =>
    gasKeepsEnergy(start, gas(draw, draw.whole(10, 60), draw.between(0.02, 0.06), draw.between(250, 500)), 0.5),

  "a gas presses on a piston as Henderson's equation of state has it"(start, draw) {
    const [count, speed, mass] = [draw.whole(100, 200), draw.between(4, 7), 1e8];
    const { side, radius, discs, walls } = gas(draw, count, draw.between(0.03, 0.06), speed);
    const piston = box('piston', [side + 0.5, side / 2], 1, side - 0.004, { mass, fixedRotation: true, ...ELASTIC });
    const run = start([piston, ...walls.slice(1), ...discs], weightless).advance(10);
    const packing = (count * PI * radius ** 2) / (side - radius) ** 2;
    const ideal = (count * speed ** 2) / 2 / (side - 2 * radius);
    // The equation is for an endless gas, and the mean is over some thousand blows.
    return [
      relative(
        'force (N)',
        (ideal * (1 + packing ** 2 / 8)) / (1 - packing) ** 2,
        (mass * run.read('piston.vx')) / run.time,
        0.05,
      ),
    ];
  },
};
