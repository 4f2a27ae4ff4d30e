import { describe, expect, test } from 'vitest';
import { createScene } from '../../../src/scene/scene';
import { ball, box, count, floor, G, overSeeds, relativeError, rule, Run, variable, WEIGHTLESS } from './support';

const sticky = { sticky: true };
const BOOKS = 'world.energy + world.dissipated - world.work';
const bondsOf = (run) => run.simulation.assembly.engine.bonds.list().length;
const edited = (run, objects, world = {}) => new Run(run.simulation.continueAs(createScene(objects, world)));

describe('a sticky body', () => {
  test('two discs that meet off centre turn as one, whatever their restitution and friction', () => {
    overSeeds(12, (between, seed) => {
      const [m1, m2, r1, r2] = [between(0.02, 3), between(0.2, 9), between(0.03, 0.3), between(0.1, 0.5)];
      const [speed, miss] = [seed % 3 ? between(1, 9) : between(30, 300), between(-0.9, 0.9) * (r1 + r2)];
      const surface = { restitution: between(0, 1), friction: seed % 2 ? 0 : between(0, 1) };
      const run = Run.of(
        [
          ball('a', [-between(1, 1.5), miss], r1, { ...surface, mass: m1, velocity: [speed, 0], sticky: seed % 4 > 0 }),
          ball('b', [0, 0], r2, { ...surface, mass: m2, sticky: seed % 4 === 0 }),
        ],
        WEIGHTLESS,
      );
      const [energy, moment] = [run.read('world.energy'), run.read('world.angularMomentum')];
      run.seconds(2);
      const reduced = (m1 * m2) / (m1 + m2);
      const inertia = (m1 * r1 ** 2 + m2 * r2 ** 2) / 2 + reduced * (r1 + r2) ** 2;
      const spin = (-reduced * speed * miss) / inertia;
      expect(relativeError(run.read('world.px'), m1 * speed)).toBeLessThan(1e-11);
      expect(relativeError(run.read('world.angularMomentum'), moment)).toBeLessThan(1e-11);
      for (const id of 'ab') expect(relativeError(run.read(`${id}.omega`), spin)).toBeLessThan(1e-4);
      const heat = (reduced * speed ** 2 - inertia * spin ** 2) / 2;
      expect(relativeError(run.read('world.dissipated'), heat)).toBeLessThan(1e-4);
      expect(relativeError(run.read(BOOKS), energy)).toBeLessThan(1e-5);
    });
  });

  test('carts couple on their track, and do not stick to it', () => {
    overSeeds(6, (between, seed) => {
      const [m1, m2, speed] = [between(0.1, 1), between(0.1, 1), seed === 1 ? 0.02 : between(0.2, 3)];
      const cart = { ...sticky, friction: 0, restitution: 0.9 };
      // Put down by eye, a little above it.
      const y = 0.025 + (seed % 2) * 0.0003;
      const run = Run.of([
        floor(),
        box('a', [-0.13, y], 0.1, 0.05, { ...cart, mass: m1, velocity: [speed, 0] }),
        box('b', [0, y], 0.1, 0.05, { ...cart, mass: m2 }),
      ]).seconds(2);
      expect(bondsOf(run)).toBe(1);
      for (const id of 'ab') expect(relativeError(run.read(`${id}.vx`), (m1 * speed) / (m1 + m2))).toBeLessThan(1e-6);
    });
  });

  test.each(['rod', 'string'])('a ballistic pendulum on a %s rises by v²/2g', (type) => {
    overSeeds(4, (between) => {
      const [bullet, bob, speed, length] = [between(0.004, 0.02), between(2, 5), between(150, 400), between(1, 2)];
      const ends = { id: 'cord', a: { point: [0, length] }, b: { object: 'bob' } };
      const run = Run.of(
        [
          ball('bob', [0, 0], 0.08, { mass: bob, fixedRotation: true }),
          ball('bullet', [-between(0.3, 0.6), 0], 0.004, { ...sticky, mass: bullet, velocity: [speed, 0] }),
          { ...ends, kind: 'joint', type },
        ],
        { timeStep: 1 / 120 },
      );
      const energy = run.read('world.energy');
      let top = 0;
      run.seconds(
        0.9,
        () => (top = Math.max(top, run.read(`(${bob} * bob.y + ${bullet} * bullet.y) / ${bob + bullet}`))),
      );
      expect(relativeError(top, ((bullet * speed) / (bullet + bob)) ** 2 / 2 / G)).toBeLessThan(2e-3);
      expect(relativeError(run.read(BOOKS), energy)).toBeLessThan(1e-6);
    });
  });

  test('on a rope, the bob swings as one that set off at that speed does', () => {
    const rope = { id: 'cord', kind: 'rope', a: { point: [0, 1.5] }, b: { object: 'bob' }, mass: 0.005 };
    const bob = (more) => ball('bob', [0, 0], 0.08, { fixedRotation: true, ...more });
    const bullet = ball('bullet', [-0.2, 0], 0.004, { ...sticky, mass: 0.01, velocity: [300, 0] });
    const [shot, pushed] = [[bob({ mass: 2.99 }), bullet], [bob({ mass: 3, velocity: [1, 0] })]].map((bodies) =>
      Run.of([...bodies, rope]).seconds(0.6),
    );
    // The blow must set the rope moving too, which takes at most its share of the mass from the speed.
    expect(relativeError(shot.read('bob.y'), pushed.read('bob.y'))).toBeLessThan((2 * 0.005) / 3);
    expect(relativeError(shot.read('bob.y'), 1 / 2 / G)).toBeLessThan(1e-2);
  });

  test('putty on a hinged rod keeps the angular momentum about the hinge', () => {
    overSeeds(6, (between) => {
      const [mass, rod, speed, arm] = [between(0.05, 1), between(0.3, 3), between(1, 20), between(0.3, 0.95)];
      const run = Run.of(
        [
          box('rod', [0, -0.5], 0.04, 1, { mass: rod }),
          { id: 'pin', kind: 'joint', type: 'hinge', a: { point: [0, 0] }, b: { object: 'rod', point: [0, 0.5] } },
          ball('putty', [-0.4, -arm], 0.03, { ...sticky, mass, velocity: [speed, 0] }),
        ],
        WEIGHTLESS,
      ).seconds(1);
      const inertia = rod * (1 / 3 + 0.04 ** 2 / 12) + mass * (arm ** 2 + 0.05 ** 2 + 0.03 ** 2 / 2);
      expect(relativeError(run.read('rod.omega'), (mass * speed * arm) / inertia)).toBeLessThan(1e-5);
      expect(relativeError(run.read(BOOKS), (mass * speed ** 2) / 2)).toBeLessThan(1e-4);
    });
  });

  test('it stays where it lands, on a wall or on the floor that it was thrown from, and rules hear of it', () => {
    overSeeds(5, (between, seed) => {
      const [vx, vy] = [between(2, 6), between(3, 7)];
      const flight = seed % 2 ? (2 * vy) / G : between(0.2, 0.5);
      const wall = box('wall', [seed % 2 ? 50 : vx * flight + 0.6, 5], 1, 10, { motion: 'static', restitution: 1 });
      const run = Run.of([
        floor(),
        wall,
        ball('putty', [0, 0.1], 0.1, { ...sticky, mass: 2, velocity: [vx, vy] }),
        variable('hits'),
        rule('hit', { type: 'contact', body: 'putty', other: 'wall' }, [count('hits')]),
      ]);
      const energy = run.read('world.energy');
      run.seconds(3);
      expect(run.read('putty.x')).toBeCloseTo(vx * flight, 4);
      expect(run.read('putty.y')).toBeCloseTo(0.1 + vy * flight - (G * flight ** 2) / 2, 4);
      expect(relativeError(run.read(BOOKS), energy)).toBeLessThan(1e-4);
      expect(run.read('hits')).toBe(seed % 2 ? 0 : 1);
    });
  });

  const row = (more = {}) =>
    [0, 1, 2, 3].map((place) =>
      ball(`b${place}`, [0.7 * place, 0.02 * place], 0.2, {
        ...sticky,
        mass: 1,
        velocity: [place ? 0 : 8, 0],
        ...more,
      }),
    );

  test('a chain gathers, and rewinds to the bit', () => {
    const run = Run.of(row(), WEIGHTLESS).steps(5);
    const [early, moment] = [run.simulation.snapshot(), run.read('world.angularMomentum')];
    const hash = run.steps(55).simulation.stateHash();
    expect(bondsOf(run)).toBe(3);
    expect(run.read('world.px')).toBeCloseTo(8, 11);
    expect(run.read('world.angularMomentum')).toBeCloseTo(moment, 10);
    for (const other of [run, Run.of(row(), WEIGHTLESS)]) {
      other.simulation.restore(early);
      expect(other.steps(55).simulation.stateHash()).toBe(hash);
    }
  });

  test('bonds outlast an edit, unless it takes away a body or the stickiness', () => {
    const run = Run.of(row(), WEIGHTLESS).seconds(1);
    const span = 'hypot(b3.x - b0.x, b3.y - b0.y)';
    const heavier = edited(run, row({ mass: 2 }), { gravity: [0, -3] }).seconds(1);
    expect(heavier.read(span)).toBeCloseTo(run.read(span), 5);
    expect(bondsOf(heavier)).toBe(3);
    expect(bondsOf(edited(run, row().toSpliced(1, 1), WEIGHTLESS))).toBe(1);
    expect(bondsOf(edited(run, row({ sticky: false }), WEIGHTLESS))).toBe(0);
  });

  test('it falls when a rule removes what it was stuck to', () => {
    const run = Run.of([
      box('wall', [1, 0], 0.2, 4, { motion: 'static' }),
      ball('putty', [0, 0], 0.1, { ...sticky, velocity: [8, 0] }),
      rule('away', { type: 'key', key: 'KeyA' }, [{ type: 'remove', body: 'wall' }]),
    ]).seconds(1);
    expect(run.read('putty.speed')).toBeLessThan(1e-6);
    expect(run.read('putty.jointForceY.wall / putty.mass')).toBeCloseTo(G, 3);
    expect(run.press('KeyA').seconds(1).read('putty.vy')).toBeCloseTo(-G, 0);
  });

  test('emitted copies load a cart, and leave it as they expire', () => {
    const objects = (lifetime) => [
      box('cart', [2, 0], 0.4, 3, { mass: 4 }),
      ball('pellet', [0, 9], 0.04, { ...sticky, mass: 0.05, template: true, restitution: 1 }),
      { id: 'gun', kind: 'emitter', copies: 'pellet', rate: 8, lifetime, velocity: [12, 0], spread: { angle: 0.25 } },
    ];
    const run = Run.of(objects(100), WEIGHTLESS).seconds(2);
    expect(bondsOf(run)).toBeGreaterThan(10);
    expect(Math.abs(run.read(BOOKS))).toBeLessThan(1e-4 * run.read('world.work'));
    expect(bondsOf(edited(run, objects(100), WEIGHTLESS))).toBe(bondsOf(run));
    const brief = Run.of(objects(0.6), WEIGHTLESS).seconds(2);
    expect(bondsOf(brief)).toBeLessThan(6);
    expect(brief.simulation.warnings()).toEqual([]);
  });

  test('sensors, ropes and soft bodies do not hold it', () => {
    const run = Run.of([
      ball('putty', [0.1, 1], 0.1, { ...sticky, mass: 0.05 }),
      box('gate', [0, 0.6], 1, 0.1, { motion: 'static', sensor: true }),
      { id: 'line', kind: 'rope', a: { point: [-1, 0] }, b: { point: [1, 0] }, length: 2.1 },
      ball('other', [5, 1], 0.1, { ...sticky, mass: 0.05 }),
      { ...box('jelly', [5, 0.2], 1, 0.4), kind: 'softBody', gravityScale: 0 },
    ]).seconds(0.7);
    expect(bondsOf(run)).toBe(0);
  });
});
