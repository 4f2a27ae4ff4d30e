import { describe, expect, test } from 'vitest';
import { ball, box, floor, overSeeds, relativeError, rule, Run, STEP, variable, WEIGHTLESS } from './support';

const driven = (drive, more = {}) => ball('mover', [1, 2], 0.1, { motion: 'kinematic', drive, ...more });
const follower = (follow) => ball('mover', [0, 0], 0.1, { motion: 'kinematic', follow: { path: 'way', ...follow } });
const path = (points, more = {}) => ({ id: 'way', kind: 'path', points, ...more });
// prettier-ignore
const CORNER = [[0, 0], [3, 0], [3, 4]];

function expectAt(run, x, y, digits = 9) {
  expect(run.read('mover.x')).toBeCloseTo(x, digits);
  expect(run.read('mover.y')).toBeCloseTo(y, digits);
}

describe('drives', () => {
  test('constant velocity, constant acceleration and an ellipse follow their formulas', () => {
    overSeeds(10, (between) => {
      const [speed, direction, a, b, omega] = [
        between(0, 9),
        between(-3, 3),
        between(1, 4),
        between(1, 4),
        between(-3, 3),
      ];
      const straight = Run.of([driven({ type: 'velocity', speed, direction })]).seconds(2);
      expectAt(straight, 1 + 2 * speed * Math.cos(direction), 2 + 2 * speed * Math.sin(direction));
      const gaining = Run.of([
        driven({ type: 'acceleration', acceleration: [a, -b] }, { velocity: [speed, 0] }),
      ]).seconds(2);
      expectAt(gaining, 1 + 2 * speed + 2 * a, 2 - 2 * b);
      const round = Run.of([
        driven({ type: 'circle', center: [5, 6], radius: a, radiusY: b, angularSpeed: omega, startAngle: 1 }),
      ]);
      expectAt(round, 5 + a * Math.cos(1), 6 + b * Math.sin(1));
      expectAt(round.seconds(3), 5 + a * Math.cos(1 + 3 * omega), 6 + b * Math.sin(1 + 3 * omega));
      expect(round.read('mover.vx')).toBeCloseTo(-a * omega * Math.sin(1 + 3 * omega), 9);
    });
  });

  test('an arc turns back at its end, and a body that faces forward turns with its circle', () => {
    const arc = Run.of([driven({ type: 'circle', radius: 2, arc: { sweep: 1 } })]).seconds(1.5);
    expectAt(arc, 2 * Math.cos(0.5), 2 * Math.sin(0.5));
    const facing = Run.of([driven({ type: 'circle', angularSpeed: 2, face: true })]).seconds(5);
    expect(facing.read('mover.angle')).toBeCloseTo(10 + Math.PI / 2, 9);
    expect(facing.read('mover.omega')).toBeCloseTo(2, 6);
  });

  test('a formula gives the place, and its derivative the velocity', () => {
    const run = Run.of([
      variable('k', 3),
      driven({ type: 'formula', x: 'x0 + sin(k*t)', y: 't^2', angle: 't/2' }),
    ]).seconds(2);
    expectAt(run, 1 + Math.sin(6), 4);
    expect(run.read('mover.vx')).toBeCloseTo(3 * Math.cos(6), 7);
    expect(run.read('mover.angle')).toBeCloseTo(1, 12);
  });

  test('a box of friction 0.8 slips under 1 mm on a platform that accelerates at up to 1 m/s²', () => {
    overSeeds(4, (between) => {
      const size = between(0.2, 1);
      for (const drive of [
        { type: 'acceleration', acceleration: [between(0.2, 1), 0] },
        { type: 'formula', x: '1 - cos(t)' },
      ]) {
        const run = Run.of([
          box('platform', [0, -0.25], 6, 0.5, { motion: 'kinematic', friction: 0.8, drive }),
          box('load', [0, size / 2], size, size, { friction: 0.8, mass: between(0.5, 20) }),
        ]);
        run.seconds(5, () => expect(Math.abs(run.read('load.x - platform.x'))).toBeLessThan(1e-3));
        expect(run.read('platform.x')).toBeGreaterThan(0.5);
      }
    });
  });

  test('a driven bat sends an elastic ball off at twice its own speed', () => {
    const bat = box('bat', [0, 0], 0.2, 2, { motion: 'kinematic', drive: { type: 'velocity', speed: 3 } });
    const run = Run.of([bat, ball('ball', [1, 0], 0.1, { restitution: 1 })], WEIGHTLESS).seconds(1);
    expect(relativeError(run.read('ball.vx'), 6)).toBeLessThan(1e-3);
  });

  test('a glide goes to a click at its speed and stops on it', () => {
    const run = Run.of([driven({ type: 'glide', speed: 2 })]);
    run.simulation.input({ type: 'click', point: [4, 6] });
    expectAt(run.seconds(1), 1 + 1.2, 2 + 1.6);
    run.seconds(3, () => expect(run.read('mover.x')).toBeLessThanOrEqual(4));
    expect([run.read('mover.x'), run.read('mover.y'), run.read('mover.speed')]).toEqual([4, 6, 0]);
  });

  test.each(['kinematic', 'dynamic'])('a rule sets a %s body gliding to a point', (motion) => {
    const glide = { type: 'glide', body: 'mover', x: '4', y: '6', speed: '5' };
    const run = Run.of([ball('mover', [1, 2], 0.1, { motion }), rule('go', { type: 'start' }, [glide])]);
    expectAt(run.seconds(0.5), 2.5, 4);
    expectAt(run.seconds(0.5), 4, 6);
  });
});

describe('paths', () => {
  test('progress is by arc length, is clamped, and survives repeated points', () => {
    for (const points of [CORNER, [CORNER[0], ...CORNER.slice(0, 2), ...CORNER.slice(1)]]) {
      expectAt(Run.of([path(points), follower({ offset: 0.5 })]), 3, 0.5);
      expectAt(Run.of([path(points), follower({ progress: '7', speed: 20 })]).seconds(1), 3, 4);
      expectAt(Run.of([path(points), follower({ progress: '-1', speed: 20, offset: 0.5 })]).seconds(1), 0, 0);
    }
    expectAt(Run.of([path([[2, 2]]), follower({ mode: 'loop' })]).seconds(1), 2, 2);
  });

  test.each([
    [{ mode: 'once' }, [3, 4]],
    [{ mode: 'loop' }, [2, 0]],
    [{ mode: 'pingpong' }, [3, 2]],
    [{ mode: 'wait' }, [0, 0]],
    [{ duration: 18 }, [3, 0.5]],
    [{ duration: 18, easing: 'ease-in' }, [1.75, 0]],
  ])('after 9 s on a 7 m path with %j it is at %j', (follow, [x, y]) => {
    expectAt(Run.of([path(CORNER), follower(follow)]).seconds(9), x, y);
  });

  test('on a smooth path the speed is constant within 0.5%, and the body faces along it', () => {
    overSeeds(8, (between) => {
      const points = Array.from({ length: 6 }, (_, i) => [
        Math.cos(i * 1.047) * between(3, 6),
        Math.sin(i * 1.047) * between(3, 6),
      ]);
      const speed = between(0.5, 3);
      const run = Run.of([path(points, { smooth: true, closed: true }), follower({ speed, mode: 'loop', face: true })]);
      const readers = ['x', 'y', 'angle', 'vx', 'vy'].map((name) => run.simulation.quantity(`mover.${name}`));
      let [lastX, lastY] = readers.map((read) => read());
      let worst = 0;
      run.seconds(12, () => {
        const [x, y, angle, vx, vy] = readers.map((read) => read());
        worst = Math.max(
          worst,
          relativeError(Math.hypot(x - lastX, y - lastY) / STEP, speed),
          Math.hypot(Math.cos(angle) - vx / speed, Math.sin(angle) - vy / speed),
        );
        [lastX, lastY] = [x, y];
      });
      expect(worst).toBeLessThan(0.005);
    });
  });

  test('a jump in progress is glided to at the body’s own speed, and never overshot', () => {
    overSeeds(10, (between) => {
      const [target, speed] = [between(0.3, 1), between(2, 40)];
      const set = rule('send', { type: 'key' }, [{ type: 'progress', body: 'mover', value: String(target) }]);
      const run = Run.of([path(CORNER), follower({ mode: 'wait', speed }), set])
        .press('Space')
        .steps(1);
      expect(run.read('mover.x')).toBeCloseTo(speed * STEP, 9);
      const progress = run.simulation.quantity('mover.progress');
      let farthest = 0;
      run.seconds(4, () => (farthest = Math.max(farthest, progress())));
      expect([farthest, progress()]).toEqual([target, target]);
    });
  });
});

describe('limits and edges', () => {
  const edges = (behaviour) => ({
    center: [0, 0],
    width: 10,
    height: 6,
    left: behaviour,
    right: behaviour,
    top: behaviour,
    bottom: behaviour,
  });
  const KINDS = { dynamic: {}, kinematic: { motion: 'kinematic' }, sensor: { sensor: true } };

  test('speed is held between its limits, and is free without them', () => {
    expect(
      Run.of([ball('b', [0, 0], 0.1, { speedLimit: { max: 3 } })])
        .seconds(2)
        .read('b.speed'),
    ).toBeCloseTo(3, 12);
    const slow = ball('b', [0, 0], 0.1, { velocity: [0.3, 0.4], speedLimit: { min: 5 } });
    expect(Run.of([slow], WEIGHTLESS).seconds(1).read('b.x')).toBeCloseTo(3, 9);
  });

  test.each(Object.keys(KINDS))('each behaviour of an edge, for a %s body', (kind) => {
    const after = (behaviour) => {
      const run = Run.of([ball('b', [0, 0], 0.5, { velocity: [4, 0], restitution: 0.3, ...KINDS[kind] })], {
        ...WEIGHTLESS,
        edges: edges(behaviour),
      }).seconds(2);
      return ['b.x', 'b.vx', 'world.bodies'].map((name) => Math.round(100 * run.read(name)) / 100 + 0);
    };
    expect(after('open')).toEqual([8, 4, 1]);
    expect(after('bounce')).toEqual([1, -4, 1]);
    expect(after('stop')).toEqual([4.5, 0, 1]);
    expect(after('wrap')).toEqual([-2, 4, 1]);
    expect(after('remove')[2]).toBe(0);
    expect(after('respawn')[0]).toBeCloseTo(3, 0);
  });

  test('a bounce under gravity keeps its energy, for a ball and for a point mass', () => {
    for (const shapes of [[{ type: 'circle', radius: 0.2 }], []]) {
      const run = Run.of([{ id: 'b', kind: 'body', position: [0, 2], velocity: [3, 0], mass: 1, shapes }], {
        edges: edges('bounce'),
      });
      const start = run.read('world.energy');
      expect(relativeError(run.seconds(30).read('world.energy'), start)).toBeLessThan(0.005);
      expect(Math.abs(run.read('b.y'))).toBeLessThan(3);
    }
  });

  test('boxes stack on an edge that stops, and a body may have a behaviour of its own', () => {
    const stack = [0, 1, 2].map((level) => box(`box${level}`, [0, -2.4 + 1.05 * level], 1, 1));
    const run = Run.of([...stack, ball('ghost', [3, 0], 0.2, { atEdges: 'open' })], { edges: edges('stop') }).seconds(
      3,
    );
    expect(run.read('box2.y')).toBeCloseTo(-0.5, 2);
    expect(run.read('ghost.y')).toBeLessThan(-40);
  });

  test('a body that starts outside a solid edge is brought in without being flung', () => {
    const run = Run.of([ball('b', [40, 0], 0.5), floor({ position: [0, -9] })], {
      ...WEIGHTLESS,
      edges: edges('bounce'),
    }).seconds(1);
    expect(run.read('b.x')).toBeCloseTo(4.5, 2);
  });
});
