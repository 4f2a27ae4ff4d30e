import { describe, expect, test } from 'vitest';
import { Timeline } from '../../src/sim/timeline/timeline';
import { ball, box, floor, G, overSeeds, point, Run, WEIGHTLESS } from './systems/support';

const upright = (id, x, more = {}) => ({ id, kind: 'photogate', position: [x, -1], beam: [0, 2], ...more });
const level = (id, y, more = {}) => ({ id, kind: 'photogate', position: [-1, y], beam: [2, 0], ...more });
const watch = (more = {}) => ({ id: 'watch', kind: 'stopwatch', ...more });
const fallTime = (drop) => Math.sqrt((2 * drop) / G);

describe('a photogate', () => {
  test('times a falling ball within the step, and from another gate', () =>
    overSeeds(4, (between) => {
      const [r, first, second] = [between(0.01, 0.1), between(0.2, 1), between(1.5, 3)];
      const gates = [level('lower', -second, { after: 'upper' }), level('upper', -first)];
      const run = Run.of([ball('ball', [0, 0], r), ...gates]);
      expect(run.read('upper.duration')).toBeNaN();
      run.seconds(1);
      const duration = fallTime(first + r) - fallTime(first - r);
      expect(run.read('upper.blockedAt')).toBeCloseTo(fallTime(first - r), 8);
      expect(run.read('upper.duration')).toBeCloseTo(duration, 8);
      expect(run.read('upper.speed')).toBeCloseTo((2 * r) / duration, 5);
      expect(run.read('lower.interval')).toBeCloseTo(fallTime(second - r) - fallTime(first - r), 8);
    }));

  test('sees a bullet, a point mass and every bar of a fence that pass in one step', () =>
    overSeeds(3, (between) => {
      const speed = between(100, 900);
      const thrown = { velocity: [speed, 0] };
      const bars = [0, 1, 2, 3].map((bar) => ({ type: 'box', width: 0.01, height: 0.1, offset: [-0.05 * bar, 0] }));
      const gate = upright('gate', 1);
      const bullet = Run.of([ball('b', [0, 0], 0.002, thrown), gate], WEIGHTLESS).steps(1);
      expect(bullet.read('gate.duration') * speed).toBeCloseTo(0.004, 9);
      const speck = Run.of([point('b', [0, 0], [speed, speed / 3]), gate], WEIGHTLESS).steps(1);
      expect(speck.read('gate.blockedAt') * speed).toBeCloseTo(1, 5);
      const fence = Run.of([{ id: 'b', kind: 'body', shapes: bars, ...thrown }, gate], WEIGHTLESS).steps(1);
      expect(fence.read('gate.count')).toBe(4);
      expect(fence.read('gate.period') * speed).toBeCloseTo(0.05, 9);
    }));

  test('times a bullet that stops at a wall in the same step', () => {
    const wall = box('wall', [2, 0], 1, 4, { motion: 'static' });
    const run = Run.of([ball('b', [0, 0], 0.01, { velocity: [200, 0] }), wall, upright('gate', 1)], WEIGHTLESS);
    expect(run.steps(2).read('gate.speed') / 200).toBeCloseTo(1, 1);
  });

  test('times a bullet that sticks in a block in the same step', () =>
    overSeeds(3, (between) => {
      const speed = between(100, 500);
      const bullet = ball('b', [0, 0], 0.004, { mass: 0.01, velocity: [speed, 0], sticky: true });
      const run = Run.of([bullet, box('block', [1, 0], 0.2, 0.1, { mass: 2 }), upright('gate', 0.3)], WEIGHTLESS);
      expect(run.steps(1).read('gate.speed') / speed).toBeCloseTo(1, 5);
    }));

  // At 0.5 m the seam between the carts is in the beam just as a step ends.
  test.each([0.5, 0.537])('is blocked once by carts that are stuck or pushed together, at %f m', (x) => {
    const carts = (start, more) => [
      box('a', [start, 0], 0.2, 0.1, { mass: 1, ...more }),
      box('b', [0, 0], 0.2, 0.1, { mass: 2 }),
      upright('gate', x),
      watch({ start: { type: 'photogate', gate: 'gate' }, stop: { type: 'photogate', gate: 'gate', edge: 'cleared' } }),
    ];
    const stuck = Run.of(carts(-0.5, { velocity: [3, 0], sticky: true }), WEIGHTLESS).seconds(1.2);
    expect(stuck.read('gate.count')).toBe(1);
    expect(stuck.read('gate.speed')).toBeCloseTo(1, 4);
    expect(stuck.read('watch.time')).toBeCloseTo(0.4, 4);
    const pushed = Run.of(carts(-0.2, { force: [6, 0] }), WEIGHTLESS).seconds(1.2);
    expect(pushed.read('gate.count')).toBe(1);
    expect(pushed.read('gate.speed')).toBeCloseTo(0.4 / (Math.sqrt(x + 0.3) - Math.sqrt(x - 0.1)), 3);
  });

  test('gives the whole period of a pendulum, and that of a spoke', () => {
    const rod = { id: 'rod', kind: 'joint', type: 'rod', a: { point: [0, 1] }, b: { object: 'bob' } };
    const bob = ball('bob', [Math.sin(0.1), 1 - Math.cos(0.1)], 0.01);
    const swing = Run.of([bob, rod, upright('gate', 0, { beam: [0, 1.1] })]).seconds(3);
    expect(swing.read('gate.count')).toBe(3);
    expect(swing.read('gate.period')).toBeCloseTo(2 * Math.PI * Math.sqrt(1 / G) * (1 + 0.01 / 16), 3);
    const bar = box('bar', [0, 0], 2, 0.02, { angularVelocity: 7 });
    const spin = Run.of([bar, upright('gate', 0, { position: [0, 0.8], beam: [0, 0.1] })], WEIGHTLESS).seconds(1);
    expect(spin.read('gate.period')).toBeCloseTo(Math.PI / 7, 8);
  });

  test('counts a cart that starts flush with it, and not one that starts in it', () => {
    for (const direction of [1, -1]) {
      const cart = box('cart', [0, 0], 0.2, 0.1, { velocity: [direction, 0] });
      const run = Run.of([cart, upright('flush', 0.1 * direction), upright('within', 0)], WEIGHTLESS);
      expect([run.read('flush.blocked'), run.read('within.blocked')]).toEqual([0, 1]);
      run.seconds(0.5);
      expect([run.read('flush.count'), run.read('within.count')]).toEqual([1, 0]);
      expect(run.read('flush.duration')).toBeCloseTo(0.2, 7);
      expect(run.read('within.duration')).toBeNaN();
    }
  });
});

describe('a stopwatch', () => {
  test('is worked by gates and by conditions, within the step', () => {
    const at = (gate, edge) => ({ type: 'photogate', gate, edge });
    const when = (formula) => ({ type: 'condition', formula });
    const timed = (start, stop) =>
      Run.of([ball('ball', [0, 0], 0.05), level('a', -0.5), level('b', -2), watch({ start, stop })])
        .seconds(1)
        .read('watch.time');
    expect(timed(at('a', 'blocked'), at('b', 'cleared'))).toBeCloseTo(fallTime(2.05) - fallTime(0.45), 8);
    expect(timed({ type: 'with-the-run' }, at('a', 'blocked'))).toBeCloseTo(fallTime(0.45), 8);
    expect(timed(when('t > 0.123'), when('ball.y <= -3 and t > 0'))).toBeCloseTo(fallTime(3) - 0.123, 3);
  });

  test('is worked by hand, and rewinds', () => {
    const timeline = new Timeline(Run.of([watch()]).scene);
    const press = (step, button) => (
      timeline.seekStep(step),
      timeline.input({ type: 'stopwatch', id: 'watch', button })
    );
    const shownAt = (step) => (timeline.seekStep(step), timeline.experiment.main.quantity('watch.time')());
    press(30, 'toggle');
    press(90, 'toggle');
    press(120, 'toggle');
    press(180, 'reset');
    for (const [step, time] of [
      [200, 0],
      [150, 1.5],
      [100, 1],
      [45, 0.25],
      [10, 0],
    ])
      expect(shownAt(step)).toBeCloseTo(time, 12);
  });
});

describe('a scale', () => {
  const scale = (on) => ({ id: 'scale', kind: 'scale', on });

  test('reads m·(g + a) in a lift, without its own pan', () =>
    overSeeds(3, (between) => {
      const [mass, a] = [between(0.1, 80), between(-6, 6)];
      const lift = floor({ motion: 'kinematic', drive: { type: 'formula', x: 'x0', y: `y0 + ${a}*t^2/2` } });
      const load = box('load', [0.1, 0.35], 0.5, 0.5, { mass });
      const run = Run.of([lift, box('pan', [0, 0.05], 1, 0.1), load, scale('pan')]).seconds(0.5);
      expect(run.read('scale.force') / (mass * (G + a))).toBeCloseTo(1, 3);
      expect(run.read('scale.mass') / (mass * (1 + a / G))).toBeCloseTo(1, 3);
    }));

  test('weighs what has stuck to its pan or is joined to it, and not what holds the pan up', () => {
    const ends = (a, b) => ({ a: { object: a }, b: { object: b } });
    const weighed = (load, ...more) =>
      Run.of([floor(), box('pan', [0, 0.05], 1, 0.1), load, ...more, scale('pan')])
        .seconds(2)
        .read('scale.mass');
    const load = (y, more = {}) => box('load', [0, y], 0.2, 0.2, { mass: 2, ...more });
    expect(weighed(load(0.6, { sticky: true }))).toBeCloseTo(2, 3);
    expect(weighed(load(0.2), { id: 'j', kind: 'joint', type: 'weld', ...ends('pan', 'load') })).toBeCloseTo(2, 3);
    const coil = { id: 'j', kind: 'spring', stiffness: 200, damping: 40, ...ends('load', 'pan') };
    expect(weighed(load(1), coil)).toBeCloseTo(2, 3);
    const cabin = box('cabin', [2, 0.5], 0.2, 0.2, {
      mass: 100,
      gravityScale: 0,
      force: [0, 200],
      fixedRotation: true,
    });
    expect(weighed(load(0.2), cabin, { id: 'j', kind: 'joint', type: 'weld', ...ends('cabin', 'pan') })).toBeCloseTo(
      (2 * (G + (200 - 2.1 * G) / 102.1)) / G,
      3,
    );
  });

  test('reads the normal load on a slope, and the pull of a spring', () => {
    const tilted = { angle: 0.3, friction: 1 };
    const load = box('load', [-0.15 * Math.sin(0.3), 0.15 * Math.cos(0.3)], 0.5, 0.2, { mass: 2, ...tilted });
    const slope = Run.of([box('pan', [0, 0], 1, 0.1, { motion: 'static', ...tilted }), load, scale('pan')]);
    expect(slope.seconds(1).read('scale.mass')).toBeCloseTo(2 * Math.cos(0.3), 3);
    const spring = { id: 's', kind: 'spring', a: { point: [0, 1] }, b: { object: 'm' }, stiffness: 200, damping: 40 };
    expect(
      Run.of([point('m', [0, 0], [0, 0], 2), spring, scale('s')])
        .seconds(2)
        .read('scale.mass'),
    ).toBeCloseTo(2, 3);
  });
});
