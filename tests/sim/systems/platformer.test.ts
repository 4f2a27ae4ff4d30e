import { describe, expect, test } from 'vitest';
import { LOOK } from '../../../src/sim/blocks';
import { ball, box, floor, G, overSeeds, rule, Run } from './support';

const STATIC = { motion: 'static' };
const KINEMATIC = { motion: 'kinematic' };
const DEGREE = Math.PI / 180;
const range = (count) => Array.from({ length: count }, (_, index) => index);
const land = (points, type = 'polygon', more = {}) => ({
  id: 'land',
  kind: 'body',
  ...STATIC,
  shapes: [{ type, points, ...more }],
});

/** Each is `k` tall. */
const SHAPES = {
  box: (k) => ({ type: 'box', width: 0.6 * k, height: k }),
  capsule: (k) => ({ type: 'capsule', radius: 0.3 * k, length: 0.4 * k, angle: Math.PI / 2 }),
  circle: (k) => ({ type: 'circle', radius: 0.5 * k }),
};

/** The greatest value of a formula while the run goes on. */
function most(run, seconds, formula) {
  const read = run.simulation.formula(formula);
  let greatest = -Infinity;
  run.seconds(seconds, () => (greatest = Math.max(greatest, read())));
  return greatest;
}

describe.each(Object.keys(SHAPES))('a platformer that is a %s', (shape) => {
  /** Lengths go with k, and gravity too, so that times stay as they are. */
  const cases = (check) =>
    overSeeds(Number(process.env.PLUMB_SEEDS ?? 2), (between, seed) => {
      const k = 10 ** between(-1, 1);
      const [speed, jumpHeight, g] = [between(3, 9) * k, between(1.2, 2.5) * k, between(1, 2.5) * G * k];
      const timeStep = 1 / [60, 30, 144][seed % 3];
      const start = (objects, [x, y], control = {}, more = {}) => {
        const hero = {
          id: 'hero',
          kind: 'body',
          position: [x, y + k / 2],
          shapes: [SHAPES[shape](k)],
          fixedRotation: true,
        };
        const steered = { ...hero, control: { type: 'platformer', speed, jumpHeight, ...control }, ...more };
        return Run.of([...objects, steered], { gravity: [0, -g], timeStep });
      };
      const ground = box('floor', [0, -k / 2], 400 * k, k, STATIC);
      check({ between, k, speed, jumpHeight, g, timeStep, start, ground, feet: `(hero.y - ${k / 2})` });
    });

  test('stays at the foot of a cliff, and jumps no higher against it', () => {
    cases(({ between, k, jumpHeight, start, ground, feet }) => {
      const top = (9 * k) / Math.tan(between(62, 89) * DEGREE);
      const run = start(
        [
          ground,
          land([
            [0, 0],
            [top, 9 * k],
            [30 * k, 9 * k],
            [30 * k, 0],
          ]),
        ],
        [-2 * k, 0],
      ).press('ArrowRight');
      expect(most(run, 1.5, feet) / k).toBeLessThan(0.01);
      run.press('ArrowUp').release('ArrowUp');
      expect(most(run, 2, feet) / jumpHeight).toBeCloseTo(1, 1);
      expect(run.read(feet) / k).toBeLessThan(0.01);
    });
  });

  test('stops where a smooth hollow gets too steep', () => {
    cases(({ between, k, start, feet }) => {
      const radius = between(2, 5) * k;
      const arc = range(7).map((i) => [radius * Math.sin(15 * i * DEGREE), radius * (1 - Math.cos(15 * i * DEGREE))]);
      const pipe = land([[-radius, 0], [-radius / 2, 0], ...arc, [radius, 2 * radius]], 'chain', { smooth: true });
      const run = start([pipe], [-k, 0.1 * k])
        .seconds(0.3)
        .press('ArrowRight');
      // It is 60° steep at half its radius, and 45° at 0.29.
      const reached = most(run, 3, feet) / radius;
      expect(reached > 0.29 && reached < 0.51, String(reached)).toBe(true);
      expect(most(run, 0.2, '1 - hero.grounded')).toBe(0);
    });
  });

  test.each([false, true])('walks up a one-way ramp, smooth: %s, and drops through it anywhere', (smooth) => {
    cases(({ between, k, speed, start, ground, feet }) => {
      const points = [
        [0, 0],
        [3, 1.5],
        [6, 2.5],
        [9, 2],
      ].map(([x, y]) => [x * k, y * k]);
      const run = start([ground, { ...land(points, 'chain', { smooth }), oneWay: true }], [-k, 0]).seconds(0.1);
      run
        .press('ArrowRight')
        .seconds((between(4, 9) * k) / speed)
        .release('ArrowRight');
      expect(run.read(feet) / k).toBeGreaterThan(1);
      expect(run.press('ArrowDown').release('ArrowDown').seconds(1).read(feet) / k).toBeCloseTo(0, 2);
    });
  });

  test('runs along tiles, and jumps and falls beside them, as if they were one', () => {
    cases(({ between, k, speed, jumpHeight, g, start, feet }) => {
      const side = between(0.25, 0.7) * k;
      const tiles = range(16).flatMap((i) => [
        box(`floor${i}`, [(0.5 - i) * side, -side / 2], side, side, STATIC),
        box(`wall${i}`, [side / 2, (i + 0.5) * side], side, side, STATIC),
      ]);
      const run = start(tiles, [-3.5 * k, 0])
        .seconds(0.1)
        .press('ArrowRight');
      expect(most(run, (2.5 * k) / speed, `abs(hero.vx / ${speed} - 1)`)).toBeLessThan(1e-3);
      run.seconds(0.5).press('ArrowUp').release('ArrowUp');
      expect(most(run, 2 * Math.sqrt((2 * jumpHeight) / g) + 0.07, feet) / jumpHeight).toBeCloseTo(1, 2);
      expect(run.read('hero.grounded')).toBe(1);
    });
  });

  test('slides along a tiled ceiling', () => {
    cases(({ k, speed, start, ground }) => {
      const tiles = range(30).map((i) => box(`tile${i}`, [(i - 2) * 0.4 * k, 1.3 * k], 0.4 * k, 0.4 * k, STATIC));
      const run = start([ground, ...tiles], [0, 0])
        .press('ArrowRight', 'ArrowUp')
        .seconds(1);
      expect(run.read(`hero.x / ${speed}`)).toBeCloseTo(1, 1);
    });
  });

  test.each(['polygon', 'chain', 'curve'])(
    'keeps to the hills of a %s, stands still on them and jumps its height',
    (type) => {
      cases(({ between, k, speed, jumpHeight, start }) => {
        const rise = 3 * k * Math.tan(between(15, type === 'curve' ? 38 : 55) * DEGREE);
        const hills = [[-9 * k, 0], [-3 * k, 0], ...range(12).map((i) => [3 * k * i, (i % 2) * rise])];
        const closed = [...hills, [33 * k, -5 * k], [-9 * k, -5 * k]];
        const terrain = type === 'polygon' ? land(closed) : land(hills, 'chain', { smooth: type === 'curve' });
        const run = start([terrain], [-5 * k, 0.3 * k])
          .seconds(0.5)
          .press('ArrowRight');
        expect(most(run, (between(14, 22) * k) / speed, '1 - hero.grounded')).toBe(0);
        expect(run.read('hero.x') / k).toBeGreaterThan(2);
        const x = run.release('ArrowRight').seconds(0.1).read('hero.x');
        expect(Math.abs(run.seconds(1).read('hero.x') - x) / k).toBeLessThan(1e-3);
        const y = run.read('hero.y');
        expect((most(run.press('ArrowUp').release('ArrowUp'), 1, 'hero.y') - y) / jumpHeight).toBeCloseTo(1, 2);
      });
    },
  );

  test('runs at its speed up and down a slope, and can jump at any moment', () => {
    cases(({ between, k, speed, jumpHeight, start }) => {
      const angle = between(-50, 20) * DEGREE;
      const run = start([box('slope', [0, 0], 400 * k, k, { ...STATIC, angle })], [0, 1.5 * k]).seconds(0.6);
      const x = run.read('hero.x');
      expect((run.press('ArrowRight').seconds(1).read('hero.x') - x) / Math.cos(angle) / speed).toBeCloseTo(1, 2);
      const y = run.read('hero.y');
      if (angle > 0) run.release('ArrowRight');
      expect((most(run.press('ArrowUp').release('ArrowUp'), 0.8, 'hero.y') - y) / jumpHeight).toBeCloseTo(1, 2);
    });
  });

  test('goes up stairs, and is stopped by one that is too high', () => {
    cases(({ between, k, speed, start, ground, feet }) => {
      const riser = between(0.1, 0.25) * k;
      const stairs = range(5).map((i) =>
        box(`stair${i}`, [(10 + 0.7 * i) * k, (i + 0.5) * riser], 20 * k, riser, STATIC),
      );
      const block = box('block', [7 * k, 5 * riser + 0.16 * k], 2 * k, 0.32 * k, STATIC);
      const run = start([ground, ...stairs, block], [-k, 0])
        .seconds(0.1)
        .press('ArrowRight');
      expect(most(run, (8 * k) / speed, '1 - hero.grounded')).toBe(0);
      expect(run.read(`${feet} / ${riser}`)).toBeCloseTo(5, 1);
      expect(run.read('hero.x') / k).toBeCloseTo(5.6, 0);
    });
  });

  test('rides a wheel, a slanting lift and a conveyor, and keeps their speed in a jump', () => {
    cases(({ between, k, start, ground }) => {
      const spin = between(0.02, 0.06);
      const wheel = ball('wheel', [0, -10 * k], 10 * k, { ...KINEMATIC, angularVelocity: -spin });
      expect(start([wheel], [0, 0]).seconds(2).read('hero.x') / (10.25 * k * Math.sin(2 * spin))).toBeCloseTo(1, 1);
      const track = {
        id: 'track',
        kind: 'path',
        points: [
          [0, 0],
          [2 * k, between(-3, 3) * k],
        ],
      };
      const follow = { path: 'track', speed: between(2, 3) * k, mode: 'pingpong' };
      const lifted = start(
        [track, box('lift', [0, 0], 2 * k, 0.2 * k, { ...KINEMATIC, follow })],
        [0, 0.1 * k],
      ).seconds(0.5);
      const offset = lifted.read('hero.x - lift.x');
      expect(most(lifted, 4, `abs(hero.x - lift.x - ${offset}) / ${k} + 1 - hero.grounded`)).toBeLessThan(0.01);
      const surfaceSpeed = between(-3, 3) * k;
      const carried = start([{ ...ground, surfaceSpeed }], [0, 0])
        .seconds(0.2)
        .press('ArrowUp')
        .seconds(0.2);
      expect([carried.read('hero.grounded'), carried.read('hero.vx') / surfaceSpeed]).toEqual([
        0,
        expect.closeTo(1, 6),
      ]);
    });
  });

  test('pushes a crate that its force can move, and no other', () => {
    cases(({ between, k, g, start, ground }) => {
      const mass = between(50, 100);
      for (const share of [0.8, 1.5]) {
        const crate = box('crate', [2 * k, 0.6 * k], 2 * k, 1.2 * k, { mass });
        const run = start(
          [ground, crate],
          [(shape === 'circle' ? 0.5 : 0.7) * k, 0],
          { pushForce: share * 0.5 * mass * g },
          { mass: 60 },
        );
        const x = run.seconds(0.1).press('ArrowRight').seconds(1.5).read('crate.x');
        const moved = (run.seconds(0.5).read('crate.x') - x) / k;
        expect(share > 1 ? moved > 0.5 : moved < 0.01, `${share}: ${moved}`).toBe(true);
      }
    });
  });

  test('jumps up through a one-way shelf, and drops back through it', () => {
    cases(({ k, jumpHeight, start, ground, feet }) => {
      const shelf = (top) => box('shelf', [0, top - 0.1 * k], 4 * k, 0.2 * k, { ...STATIC, oneWay: true });
      const short = start([ground, shelf(jumpHeight + 0.05 * k)], [0, 0])
        .seconds(0.1)
        .press('ArrowUp')
        .release('ArrowUp');
      expect(most(short, 1.6, feet) / jumpHeight).toBeCloseTo(1, 2);
      expect(short.read(feet) / k).toBeCloseTo(0, 2);
      const run = start([ground, shelf(0.9 * jumpHeight)], [0, 0])
        .seconds(0.1)
        .press('ArrowUp')
        .release('ArrowUp');
      expect(run.seconds(1.5).read(feet) / jumpHeight).toBeCloseTo(0.9, 2);
      expect(run.press('ArrowDown').release('ArrowDown').seconds(1).read(feet) / k).toBeCloseTo(0, 2);
    });
  });
});

const hero = (position, control = {}, more = {}) =>
  box('hero', position, 0.6, 1, { fixedRotation: true, control: { type: 'platformer', ...control }, ...more });

test.each([
  [0.08, true],
  [0.15, false],
])('a press %d s after an edge, or before a landing, jumps: %s', (late, jumps) => {
  const run = Run.of([box('ledge', [0, -0.5], 2, 1, STATIC), hero([0, 0.5])])
    .seconds(0.1)
    .press('ArrowRight');
  while (run.read('hero.grounded')) run.steps(1);
  expect(run.seconds(late).press('ArrowUp').steps(1).read('hero.vy') > 5).toBe(jumps);
  const falling = Run.of([floor(), hero([0, 0.5 + G / 2])])
    .seconds(1 - late)
    .press('ArrowUp')
    .release('ArrowUp');
  expect(most(falling, 0.3, 'hero.vy') > 5).toBe(jumps);
});

test('a tap gives the shortest jump, and a held key the highest', () => {
  const standing = () =>
    Run.of([floor(), hero([0, 0.5], { shortestJump: 0.4 })])
      .seconds(0.1)
      .press('ArrowUp');
  expect(most(standing().release('ArrowUp'), 1, 'hero.y - 0.5')).toBeCloseTo(0.4, 2);
  expect(most(standing(), 1, 'hero.y - 0.5')).toBeCloseTo(1.5, 2);
});

test('with an acceleration it starts and stops in v²/2a, uphill too', () => {
  const run = Run.of([floor({ angle: 0.5 }), hero([0, 1], { acceleration: 4, speed: 4 })]).seconds(1);
  for (const keys of ['press', 'release']) {
    const x = run.read('hero.x');
    expect((run[keys]('ArrowRight').seconds(1).read('hero.x') - x) / Math.cos(0.5)).toBeCloseTo(2, 1);
  }
});

test('a rule or a field lifts it off the ground, and at rest it falls asleep', () => {
  const kick = rule('kick', { type: 'timer', seconds: 1, repeat: false }, [{ type: 'velocity', body: 'hero', y: '1' }]);
  const run = Run.of([floor(), hero([0, 0.5]), kick]).seconds(0.9);
  expect(run.simulation.assembly.engine.bodies.isAsleep(run.simulation.run.context.indexOf('hero'))).toBe(true);
  expect(most(run, 0.5, 'hero.y - 0.5')).toBeCloseTo(1 / (2 * G), 3);
  const blown = Run.of([floor(), hero([0, 0.5], {}, { mass: 1, force: [0, G + 1] })]).seconds(1);
  expect(blown.read('hero.y')).toBeCloseTo(1, 2);
});

test('a raft and a seesaw feel its weight', () => {
  const water = { id: 'water', kind: 'field', type: 'buoyancy', density: 2, damping: 3 };
  const raft = Run.of([water, box('raft', [0, 0], 6, 0.5, { fixedRotation: true }), hero([0, 0.75])]).seconds(12);
  expect(raft.read('raft.y')).toBeCloseTo(-0.6 / (2 * 6), 2);
  const pivot = { id: 'pivot', kind: 'joint', type: 'hinge', a: { point: [0, 0] }, b: { object: 'plank' } };
  const seesaw = Run.of([box('plank', [0, 0], 6, 0.2, { mass: 10 }), pivot, hero([2, 0.6], {}, { mass: 2 })]).seconds(
    0.3,
  );
  const inertia = (10 * (36 + 0.04)) / 12 + 2 * 1.7 ** 2;
  expect(seesaw.read('plank.omega')).toBeCloseTo((-0.3 * 2 * G * 1.7) / inertia, 1);
  expect(seesaw.read('hero.grounded')).toBe(1);
});

test('it runs and jumps on a wall or a ceiling that gravity points at', () => {
  for (const angle of [Math.PI, 1]) {
    const [x, y] = [-Math.sin(angle), Math.cos(angle)];
    const objects = [floor({ position: [-x / 2, -y / 2], angle }), hero([x / 2, y / 2], {}, { angle })];
    const run = Run.of(objects, { gravity: [-G * x, -G * y] })
      .seconds(0.1)
      .press('ArrowRight', 'ArrowUp');
    expect(most(run, 1, `hero.x * ${x} + hero.y * ${y}`)).toBeCloseTo(2, 2);
    expect(run.read('hero.x')).toBeGreaterThan(1);
  }
});

test('its sprite has frames for rising and for falling', () => {
  const sheet = { id: 'sheet', kind: 'image', data: 'data:image/png;base64,AAAA', columns: 6 };
  const sprite = { image: 'sheet', facing: 'mirror', frames: [0, 3], animations: { jump: [4, 4], fall: [5, 5] } };
  const run = Run.of([floor(), sheet, hero([0, 0.5], {}, { sprite })]);
  const cell = ({ view }) => view.select('hero') && view.latest(LOOK.cell);
  const cells = [cell(run.seconds(0.1)), cell(run.press('ArrowUp').release('ArrowUp').seconds(0.3))];
  expect([...cells, cell(run.seconds(0.5)), cell(run.seconds(0.5))]).toEqual([0, 4, 5, 0]);
});
