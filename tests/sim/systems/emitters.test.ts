import { describe, expect, test } from 'vitest';
import { readHud } from '../../../src/draw/hud/read';
import { ball, field, floor, G, overSeeds, particlesOf, Run, WEIGHTLESS } from './support';

const emitter = (more) => ({ id: 'jet', kind: 'emitter', ...more });

describe('light particles', () => {
  test('a moving emitter leaves an even stream: rate·t born, rate·life alive, speed/rate apart', () => {
    overSeeds(6, (between, seed) => {
      const [rate, lifetime, speed] = seed === 1 ? [100, 2, 10] : [between(5, 400), between(0.5, 3), between(1, 30)];
      const carrier = ball('car', [0, 0], 0.1, { motion: 'kinematic', velocity: [speed, 0] });
      const run = Run.of([emitter({ rate, lifetime, rides: 'car' }), carrier], WEIGHTLESS).seconds(10);
      expect(run.read('jet.born')).toBe(Math.floor(10 * rate));
      expect(Math.abs(run.read('jet.alive') - rate * lifetime)).toBeLessThanOrEqual(1);
      const xs = particlesOf(run).map(({ x }) => x);
      expect(Math.max(...xs.slice(1).map((x, index) => Math.abs(x - xs[index] - speed / rate)))).toBeLessThan(1e-9);
    });
  });

  test('each lies on its parabola, whenever in a step it was born', () => {
    for (const { x, y, age } of particlesOf(Run.of([emitter({ rate: 37, velocity: [3, 8] })]).seconds(3))) {
      expect(Math.hypot(x - 3 * age, y - 8 * age + (G * age * age) / 2)).toBeLessThan(1e-11);
    }
  });

  test('they feel the air and the fields', () => {
    const once = emitter({ rate: 0, burst: { count: 1 }, lifetime: 9, mass: 2 });
    const [falling] = particlesOf(Run.of([once], { air: { quadratic: 0.2 } }).seconds(1.5));
    const terminal = Math.sqrt((2 * G) / 0.2);
    expect(falling.vy / (-terminal * Math.tanh((G * 1.5) / terminal))).toBeCloseTo(1, 3);
    const pull = { id: 'pull', kind: 'field', type: 'central', law: 'spring', strength: 4, position: [1, 0] };
    expect(particlesOf(Run.of([once, pull], WEIGHTLESS).seconds(5))[0].x).toBeCloseTo(1 - Math.cos(10), 3);
  });

  /** By Simpson’s rule on the density. */
  const normalShare = (z) =>
    0.5 +
    Array.from(
      { length: 201 },
      (_, i) => (i % 200 === 0 ? 1 : i % 2 ? 4 : 2) * Math.exp(-(((z * i) / 200) ** 2) / 2),
    ).reduce((a, b) => a + b) *
      (z / 600 / Math.sqrt(2 * Math.PI));
  const LAWS = {
    uniform: { deviation: 1 / Math.sqrt(3), share: (z) => (z + 1) / 2 },
    normal: { deviation: 1, share: normalShare },
  };

  /** Kolmogorov and Smirnov's statistic, scaled so that 1.95 is exceeded once in a thousand. */
  const misfit = (sorted, share) =>
    Math.sqrt(sorted.length) * Math.max(...sorted.map((z, i) => Math.abs(share(z) - (i + 0.5) / sorted.length)));

  test.each(['uniform', 'normal'])('a %s spread has its mean, its deviation and its shape', (distribution) => {
    const [count, spread] = [2000, { distribution, speed: 1.5, angle: 0.2, position: [0.3, 0] }];
    const run = Run.of([emitter({ rate: 0, burst: { count }, velocity: [10, 0], spread })], WEIGHTLESS).steps(1);
    const measures = [
      ({ vx, vy }) => (Math.hypot(vx, vy) - 10) / 1.5,
      ({ vx, vy }) => Math.atan2(vy, vx) / 0.2,
      ({ x, vx, age }) => (x - vx * age) / 0.3,
    ];
    for (const measure of measures) {
      const sample = particlesOf(run)
        .map(measure)
        .sort((a, b) => a - b);
      const { deviation, share } = LAWS[distribution];
      expect(Math.abs(sample.reduce((a, b) => a + b) / count)).toBeLessThan((3.3 * deviation) / Math.sqrt(count));
      expect(Math.sqrt(sample.reduce((sum, z) => sum + z * z, 0) / count) / deviation).toBeCloseTo(1, 1);
      expect(misfit(sample, share)).toBeLessThan(1.95);
      expect(misfit(sample, LAWS[distribution === 'normal' ? 'uniform' : 'normal'].share)).toBeGreaterThan(1.95);
    }
  });

  test('the same seed gives the same particles, whatever else is in the scene', () => {
    const jet = emitter({ velocity: [0, 5], spread: { angle: 0.3 } });
    const spray = (objects, seed) => particlesOf(Run.of(objects, { seed }).seconds(0.5));
    expect(spray([{ ...jet, id: 'other' }, jet], 7)).toEqual(spray([jet], 7));
    expect(spray([jet], 8)).not.toEqual(spray([jet], 7));
  });

  test('bursts come at the start and then at their interval', () => {
    const run = Run.of([emitter({ rate: 0, burst: { count: 30, every: 0.5 } })]);
    expect([run.steps(1).read('jet.born'), run.seconds(1.2).read('jet.born')]).toEqual([30, 90]);
  });

  test('the cap drops the oldest and says so, even at an absurd rate', () => {
    const run = Run.of([emitter({ rate: 600, cap: 100 })]).seconds(1);
    expect(Math.max(...particlesOf(run).map(({ age }) => age))).toBeCloseTo(99 / 600, 9);
    expect(readHud({ scene: run.scene, frame: run.view }).notices).toEqual([
      'jet has reached its cap, and has dropped its oldest 500.',
    ]);
    expect(
      Run.of([emitter({ rate: 1e15, cap: 10 })])
        .steps(2)
        .read('jet.alive'),
    ).toBe(10);
  });
});

describe('copies', () => {
  const marble = ball('marble', [0, 9], 0.1, { template: true });

  test('they collide, live their time, and leave nothing behind', () => {
    const run = Run.of([
      floor(),
      marble,
      emitter({ position: [0, 1], velocity: [3, 0], rate: 5, lifetime: 1, copies: 'marble' }),
    ]).seconds(2);
    const { engine } = run.simulation.assembly;
    const sizes = () => [engine.counters(), run.simulation.frame().values.length];
    const before = sizes();
    run.seconds(3);
    expect(['jet.born', 'jet.alive', 'marble.copies', 'world.bodies'].map((name) => run.read(name))).toEqual([
      25, 5, 5, 6,
    ]);
    expect(sizes()).toEqual(before);
    expect(run.read('world.gravitational')).toBeGreaterThan(0);
  });

  test('one that is born within a step has felt the fields and the air since its birth', () => {
    overSeeds(4, (between) => {
      const [rate, omega, linear] = [between(1.1, 1.9), between(5, 40), between(0.1, 1)];
      const magnet = field('formula', { x: `${-omega}*vy`, y: `${omega}*vx` });
      const gun = emitter({ velocity: [3, 0], rate, lifetime: 9, copies: 'marble' });
      const run = Run.of([gun, { ...marble, mass: 2 }, magnet], { ...WEIGHTLESS, air: { linear } }).seconds(1);
      const age = 1 - 1 / rate;
      expect(run.read('world.px')).toBeCloseTo(6 * Math.exp((-linear * age) / 2) * Math.cos(omega * age), 3);
    });
  });

  test('the cap holds for them too', () => {
    const run = Run.of([
      marble,
      emitter({ velocity: [20, 0], rate: 60, lifetime: 99, copies: 'marble', cap: 7 }),
    ]).seconds(1);
    expect([run.read('world.bodies'), run.read('jet.dropped')]).toEqual([7, 53]);
  });
});
