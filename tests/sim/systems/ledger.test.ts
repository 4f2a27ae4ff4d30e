// What a run does to the energy between steps. Nothing here touches, so the solver's own part is its error alone.
import { describe, expect, test } from 'vitest';
import { createScene } from '../../../src/scene/scene';
import { ball, box, G, overSeeds, rule, Run, variable, WEIGHTLESS } from './support';

const BALANCE = 'world.energy + world.dissipated - world.work';
const after = (seconds, ...actions) => rule('act', { type: 'timer', seconds, repeat: false }, actions);
const set = (object, field, value) => ({ type: 'set-field', object, field, value: String(value) });
const edges = (all) => ({ center: [0, 0], width: 10, height: 6, left: all, right: all, bottom: all, top: all });
const point = (id, position, more) => ({ id, kind: 'body', position, ...more });

/** The greatest change of the balance, as a share of the greatest work. */
function imbalance(run, seconds) {
  const start = run.read(BALANCE);
  let [drift, work] = [0, 0];
  run.seconds(seconds, () => {
    drift = Math.max(drift, Math.abs(run.read(BALANCE) - start));
    work = Math.max(work, Math.abs(run.read('world.work')));
  });
  return drift / work;
}

describe('work', () => {
  test('of an impulse J on a body at speed v is J·v + J²/2m', () => {
    overSeeds(5, (between) => {
      const [mass, speed, push] = [between(0.1, 9), between(-3, 3), between(-9, 9)];
      const kick = after(0.1, { type: 'impulse', body: 'b', x: String(push), y: '0' });
      const run = Run.of([ball('b', [0, 0], 0.1, { mass, velocity: [speed, 0] }), kick], WEIGHTLESS).seconds(0.5);
      expect(run.read('world.work')).toBeCloseTo(push * speed + (push * push) / (2 * mass), 9);
      expect(run.read('world.dissipated')).toBe(0);
    });
  });

  test('of wrapping from the bottom to the top is m·g·h', () => {
    const run = Run.of([ball('b', [0, 0], 0.1, { mass: 2 })], { edges: edges('wrap') }).seconds(1);
    expect(run.read('world.work')).toBeCloseTo(2 * G * 6, 9);
  });

  test('starts at zero, whatever building the scene did', () => {
    const run = Run.of([ball('model', [0, 5], 0.1, { template: true }), ball('b', [1, 2], 0.1, { velocity: [1, 0] })]);
    expect([run.read('world.work'), run.read('world.dissipated')]).toEqual([0, 0]);
  });

  const ACTIONS = {
    velocity: { type: 'velocity', body: 'b', y: '4' },
    launch: { type: 'launch', body: 'b' },
    remove: { type: 'remove', body: 'b' },
    respawn: { type: 'respawn', body: 'b' },
    spawn: { type: 'spawn', body: 'b', x: '-3', y: '4' },
    glide: { type: 'glide', body: 'b', x: '2', y: '2' },
    position: set('b', 'position.1', 3),
    angle: set('b', 'angle', 2),
    spin: set('b', 'angularVelocity', 90),
    mass: set('b', 'mass', 5),
    'gravity scale': set('b', 'gravityScale', -1),
    gravity: set(undefined, 'gravity.0', 3),
    G: set(undefined, 'attraction.G', 3),
    stiffness: set('s', 'stiffness', 30),
    'rest length': set('s', 'length', 4),
    strength: set('f', 'strength', 9),
    centre: set('f', 'position.0', 2),
    'a static anchor’s place': set('post', 'position.0', -8),
  };
  test.each(Object.keys(ACTIONS))('of a rule balances, among a spring, a field and mutual gravity: %s', (name) => {
    const objects = [
      ball('post', [-5, 1], 0.1, { motion: 'static', mass: 3 }),
      ball('b', [1, 1], 0.2, { mass: 2, velocity: [0, 1] }),
      ball('moon', [7, 3], 0.1, { mass: 4 }),
      { id: 's', kind: 'spring', a: { object: 'post' }, b: { object: 'b', point: [0.1, 0] }, stiffness: 3, length: 5 },
      { id: 'f', kind: 'field', type: 'central', law: 'spring', position: [0, 6], strength: 1 },
      after(0.3, ACTIONS[name]),
    ];
    expect(imbalance(Run.of(objects, { attraction: { G: 1 }, timeStep: 0.001 }), 0.5)).toBeLessThan(1e-3);
  });

  const SCENES = {
    'a player': [ball('b', [0, 2], 0.1, { control: { type: 'eight-way', acceleration: 5 } })],
    'a speed limit': [ball('b', [0, 2], 0.1, { speedLimit: { max: 1 } })],
    'copies that come and go': [
      ball('model', [0, 9], 0.01, { template: true, mass: 1 }),
      { id: 'jet', kind: 'emitter', position: [0, 2], velocity: [3, 2], rate: 7, lifetime: 0.4, copies: 'model' },
    ],
    'a mass that follows a formula': [
      variable('load', 1, { formulas: { value: '1 + t' } }),
      ball('b', [0, 2], 0.1, { mass: 1, formulas: { mass: 'load' } }),
    ],
  };
  test.each(Object.keys(SCENES))('balances with %s', (name) => {
    expect(imbalance(Run.of(SCENES[name]).press('ArrowRight'), 2)).toBeLessThan(1e-9);
  });

  test('of a driven body’s jump is what it puts into its spring', () => {
    const objects = [
      variable('reach', 1),
      box('hand', [1, 0], 0.1, 0.1, { motion: 'kinematic', drive: { type: 'formula', x: 'reach', y: '0' } }),
      { id: 's', kind: 'spring', a: { point: [0, 0] }, b: { object: 'hand' }, stiffness: 10, length: 1 },
      after(0.1, { type: 'set', variable: 'reach', value: '3' }),
    ];
    expect(Run.of(objects).seconds(0.3).read('world.work')).toBeCloseTo(20, 6);
  });
});

describe('heat', () => {
  test('of merging is ½μv², and the pair’s potential energy leaves as work', () => {
    overSeeds(6, (between, seed) => {
      const [m1, m2, speed] = [between(1, 9), between(1, 9), between(1, 9)];
      const objects = [
        ball('a', [0, 0], 0.2, { mass: m1 }),
        ball('b', [2, 0], 0.1, { mass: m2, velocity: [-speed, 0] }),
      ];
      const run = Run.of(objects, { ...WEIGHTLESS, attraction: { G: seed % 2 ? 1e-9 : 0.05, merge: true } });
      const start = run.read(BALANCE);
      const heat = run.seconds(2).read('world.dissipated');
      expect(run.read('world.bodies')).toBe(1);
      expect(Math.abs(run.read(BALANCE) - start)).toBeLessThan(0.01 * heat);
      if (seed % 2) expect(heat).toBeCloseTo((m1 * m2 * speed * speed) / (m1 + m2) / 2, 5);
    });
  });

  test('of a point mass that an edge stops is m·g·h, and then no more', () => {
    const run = Run.of([point('b', [0, 1], { mass: 2 })], { edges: edges('stop') }).seconds(3);
    expect(run.read('world.dissipated')).toBeCloseTo(2 * G * 4, 6);
    expect(run.read('world.work')).toBeCloseTo(0, 6);
  });

  test('of a cut is what the rope had stored there', () => {
    const ends = { a: { point: [0, 0] }, b: { point: [3, 0] } };
    const run = Run.of([{ id: 'r', kind: 'rope', ...ends, length: 2, stiffness: 50, segments: 10 }], WEIGHTLESS);
    run.simulation.input({ type: 'cut', from: [1.35, -1], to: [1.35, 1] });
    expect(run.read('world.dissipated')).toBeCloseTo(50 / 2 / 10, 6);
  });
});

describe('the ledger', () => {
  const objects = (mass) => [
    point('drop', [2, -2], { mass: 1 }),
    ball('b', [0, 1], 0.1, { mass }),
    after(0.1, { type: 'velocity', body: 'b', y: '5' }),
    rule('again', { type: 'key', key: 'KeyR' }, [{ type: 'restart' }]),
  ];
  const world = { edges: edges('stop') };
  const ledger = (run) => [run.read('world.dissipated'), run.read('world.work')];
  const edited = (run, mass) => new Run(run.simulation.continueAs(createScene(objects(mass), world)));

  test('carries across an edit, which is itself work', () => {
    const run = Run.of(objects(1), world).seconds(0.6);
    const [heat, work] = ledger(run);
    expect(Math.min(heat, work)).toBeGreaterThan(1);
    expect(ledger(edited(run, 1))).toEqual([heat, work]);
    const heavier = edited(run, 3);
    expect(heavier.read('world.dissipated')).toBe(heat);
    expect(heavier.read('world.work')).toBeCloseTo(work + 2 * run.read('b.kinetic + b.gravitational'), 9);
    expect(heavier.read('world.lost')).toBeCloseTo(run.read('world.lost'), 9);
  });

  test('rewinds exactly', () => {
    const run = Run.of(objects(1), world).seconds(0.2);
    const [snapshot, then] = [run.simulation.snapshot(), ledger(run)];
    const later = ledger(run.seconds(0.5));
    run.simulation.restore(snapshot);
    expect(ledger(run)).toEqual(then);
    expect(ledger(run.seconds(0.5))).toEqual(later);
  });

  test('restarts with the scene, as does what was lost', () => {
    const run = edited(Run.of(objects(1), world).seconds(0.6), 3)
      .press('KeyR')
      .steps(1);
    expect(ledger(run)).toEqual([0, 0]);
    expect(run.read('world.lost')).toBeCloseTo(0, 9);
  });
});
