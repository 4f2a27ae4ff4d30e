import { expect, test } from 'vitest';
import { spawnedObjects } from '../../../src/draw/part-copies';
import { pageScene } from '../../../src/formats/page-scene';
import { Simulation } from '../../../src/sim/simulation';
import { ball, count, floor, rule, Run, variable, WEIGHTLESS } from './support';

const member = { group: 'bola', template: true, mass: 1 };
const ends = (a, b) => ({ a: { object: a }, b: { object: b } });
const bola = (more = {}) => [
  { id: 'bola', kind: 'group', ...more },
  ball('left', [-1, 0], 0.1, member),
  ball('middle', [0, 0], 0.1, member),
  ball('right', [1, 0], 0.1, member),
  { id: 'rod', kind: 'joint', type: 'rod', ...ends('left', 'middle') },
  { id: 'cord', kind: 'rope', mass: 0.1, segments: 6, ...ends('middle', 'right') },
];
const spawn = (more = {}) => ({ type: 'spawn-part', part: 'bola', x: '10', y: '5', ...more });
const key = (code, actions) => rule(code, { type: 'key', key: code }, actions);
const tap = (run, code) => run.press(code).steps(1).release(code);
const shown = (run) => spawnedObjects({ scene: run.scene, frame: run.view }).objects;
const ofCopy = (run, id, quantity) => run.read(`${shown(run).find((each) => each.id.startsWith(id)).id}.${quantity}`);

test('a part arrives whole, at its place and velocity, and its energy is booked', () => {
  const run = Run.of([...bola(), key('KeyA', [spawn({ speed: '3', degrees: '0' })])], WEIGHTLESS);
  expect([run.read('world.bodies'), run.read('world.energy'), shown(run).length]).toEqual([0, 0, 0]);
  tap(run, 'KeyA').steps(59);
  expect(shown(run).map(({ kind }) => kind)).toEqual(['body', 'body', 'body', 'joint', 'rope']);
  expect(ofCopy(run, 'middle', 'x')).toBeCloseTo(13, 6);
  expect(run.read('world.px')).toBeCloseTo(3.1 * 3, 9);
  expect(run.read('world.energy + world.dissipated - world.work')).toBeCloseTo(0, 9);
});

test('its joints and ropes hold, and a copy that was cut is whole when it is used again', () => {
  const run = Run.of(
    [...bola({ copies: 1 }), key('KeyA', [spawn()]), key('KeyP', [{ type: 'velocity', body: 'left', x: '-3.1' }])],
    WEIGHTLESS,
  );
  tap(run, 'KeyA');
  run.simulation.input({ type: 'cut', from: [10.45, 4], to: [10.45, 6] });
  tap(run, 'KeyP').steps(30);
  expect(ofCopy(run, 'right', 'vx')).toBeCloseTo(0, 6);
  tap(run, 'KeyA');
  tap(run, 'KeyP').steps(10);
  expect(run.read('world.bodies')).toBe(3);
  expect(ofCopy(run, 'right', 'vx')).toBeLessThan(-0.9);
});

test('the new copy is a target, a rule on a member hears its copies, and removing one body removes all', () => {
  const run = Run.of([
    floor(),
    ...bola(),
    variable('hits'),
    key('KeyA', [spawn({ y: '1' }), { type: 'velocity', role: 'copy', y: '-2' }]),
    rule('land', { type: 'contact', body: 'left', other: 'floor' }, [count('hits'), { type: 'remove' }]),
  ]);
  tap(run, 'KeyA');
  expect(ofCopy(run, 'right', 'vy')).toBeLessThan(-1.9);
  run.seconds(1);
  expect([run.read('hits'), run.read('world.bodies'), run.read('world.energy'), shown(run).length]).toEqual([
    1, 1, 0, 0,
  ]);
});

test('spawning rewinds to the bit, outlasts an edit, and is the same in a page', () => {
  const run = Run.of([
    floor(),
    ...bola({ copies: 3 }),
    rule('rain', { type: 'timer', seconds: 0.2 }, [spawn({ x: 'random(0, 3)', y: '1' })]),
  ]);
  const snapshot = run.steps(30).simulation.snapshot();
  const hash = run.steps(60).simulation.stateHash();
  expect(run.read('world.bodies')).toBe(10);
  run.simulation.restore(snapshot);
  expect(run.steps(60).simulation.stateHash()).toBe(hash);
  expect(new Run(new Simulation(pageScene(run.scene))).steps(90).simulation.stateHash()).toBe(hash);
  const edited = new Run(run.simulation.continueAs({ ...run.scene }));
  expect(edited.read('world.energy')).toBeCloseTo(run.read('world.energy'), 9);
});
