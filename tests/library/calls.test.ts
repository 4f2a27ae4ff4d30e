import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSimulation, loadScene } from '../../src/library';
import { MAX_CALLS } from '../../src/library/hosted-run';
import { parseScene } from '../../src/scene/file';
import { Simulation } from '../../src/sim/simulation';
import { VIEW } from '../../src/library/view';
import { advance, ball, box, start } from './support';

const floor = box('floor', [0, -0.5], 40, 1, { motion: 'static' });
const falling = { gravity: [0, -10] };
const everything = (simulation) => [...simulation[VIEW].frame().values];

test('an impulse acts at once, and turns a body about its centre of mass', () => {
  const run = start([box('plank', [1, 1], 2, 1, { mass: 3 }), floor]);
  run.applyImpulse('plank', [0, 6], [2, 1]);
  run.applyImpulse('floor', [5, 5]);
  const inertia = (3 * (4 + 1)) / 12;
  expect(run.body('plank')).toMatchObject({ vx: 0, vy: 2, omega: expect.closeTo(6 / inertia, 12) });
  expect(run.measure('world.work')).toBeCloseTo(36 / 6 + 36 / (2 * inertia), 9);
  expect(run.body('floor').vx).toBe(0);
});

test("forces and torques add up, last one step, and leave the body's own force alone", () => {
  const run = start([ball('puck', [0, 0], 0.5, { mass: 2, force: [0, 4] })]);
  for (let step = 0; step < 60; step++) {
    run.applyForce('puck', [1, 0]);
    run.applyForce('puck', [5, 0]);
    run.applyTorque('puck', 0.5);
    run.step();
  }
  expect(run.measure('puck.ax')).toBeCloseTo(3, 9);
  advance(run, 60);
  const { x, vx, vy, omega } = run.body('puck');
  [1.5 + 3, 3, 4, 0.5 / 0.25].forEach((value, place) => expect([x, vx, vy, omega][place]).toBeCloseTo(value, 9));
  expect(run.measure('world.work')).toBeCloseTo(run.measure('puck.kinetic'), 6);
});

test('a soft body takes up the momentum of an impulse and of a force', () => {
  const run = start([{ id: 'jelly', kind: 'softBody', shapes: [{ type: 'circle', radius: 0.5 }] }]);
  run.applyImpulse('jelly', [0.2, 0]);
  run.applyForce('jelly', [0, 6]);
  advance(run, 3);
  expect(run.measure('jelly.px')).toBeCloseTo(0.2, 6);
  expect(run.measure('jelly.py')).toBeCloseTo(0.1, 6);
});

test('a copy has an id that every call takes, until it is removed', () => {
  const run = start([
    ball('my-shot', [0, 9], 0.1, { template: true, mass: 2, variables: { health: 5 } }),
    ball('wall', [9, 9], 1),
  ]);
  const [first, second] = [1, 2].map((x) => run.spawn('my-shot', { position: [x, 0], velocity: [0, x] }));
  expect(run.bodies.map(({ id, source }) => [id, source])).toEqual([
    ['wall', 'wall'],
    [first, 'my-shot'],
    [second, 'my-shot'],
  ]);
  run.set(`${first}.mass`, 4);
  run.set(`${first}.health`, 3);
  expect(run.measure(`10 * ${first}.health + ${second}.health`)).toBe(35);
  run.applyImpulse(first, [4, 0]);
  run.applyImpulse(second, [4, 0]);
  advance(run, 60);
  expect(run.measure(`wall.x-${second}.x-${first}.x`)).toBeCloseTo(9 - 4 - 2, 9);
  run.remove(first);
  const third = run.spawn('my-shot');
  expect([run.has(first), run.has(third), run.has('my-shot')]).toEqual([false, true, false]);
  expect([run.measure(`${first}.x`), run.measure(`${third}.y`), run.measure('my-shot.copies')]).toEqual([NaN, 9, 2]);
  expect(() => run.remove(first)).toThrow(`${first} is gone`);
});

test('a contact is an event of one step, with its point, normal and impulse', () => {
  const run = start([
    { ...floor, restitution: 0.5 },
    ball('shot', [0, 0], 0.5, { template: true, mass: 2, restitution: 0.5 }),
  ]);
  const b = run.spawn('shot', { position: [3, 1], velocity: [0, -4] });
  const events = Array.from({ length: 30 }, () => (run.step(), run.events)).flat();
  const near = (value) => expect.closeTo(value, 2);
  expect(events.filter(({ type }) => type === 'contact')).toEqual([
    {
      type: 'contact',
      a: 'floor',
      b,
      point: [near(3), near(0)],
      normal: [near(0), near(1)],
      impulse: near(12),
      speed: near(4),
    },
  ]);
});

test.each([0, 1])('a contact that falls just between two steps has its blow, at restitution %i', (restitution) => {
  const wall = box('wall', [5, 0], 2, 9, { motion: 'static', restitution });
  const run = start([wall, ball('shot', [0, 0], 0.1, { mass: 2, velocity: [6, 0], restitution })]);
  const events = Array.from({ length: 45 }, () => (run.step(), run.events)).flat();
  expect(events.filter(({ type }) => type !== 'separate')).toMatchObject([
    { type: 'contact', impulse: expect.closeTo(12 * (1 + restitution), 6), speed: expect.closeTo(6, 6) },
  ]);
});

const machine = [
  { id: 'k', kind: 'variable', value: 1 },
  floor,
  ball('hero', [-3, 0.5], 0.5, { control: { type: 'platformer' }, fixedRotation: true }),
  ball('puck', [3, 0.5], 0.5, { formulas: { mass: '2 * k' } }),
  ball('shot', [0, 5], 0.2, { template: true }),
  ball('bob', [8, 3], 0.2),
  { id: 'rod', kind: 'joint', type: 'rod', a: { point: [8, 5] }, b: { object: 'bob' } },
  {
    id: 'axle',
    kind: 'joint',
    type: 'hinge',
    a: { point: [-9, 5] },
    b: { object: 'fan' },
    limits: { min: -1, max: 1 },
  },
  ball('fan', [-9, 5], 0.5),
  { id: 'cord', kind: 'rope', a: { point: [12, 5] }, b: { point: [14, 5] }, segments: 4 },
];

function play(run, from, to) {
  for (let step = from; step < to; step++) {
    if (step % 10 === 0) run.applyImpulse(run.spawn('shot', { position: [step / 20, 2] }), [0.1, -0.5]);
    if (step === 5 || step === 50) run.setKey('ArrowRight', step === 5);
    if (step === 25) run.remove('shot#1');
    if (step === 28) run.set('shot#2.friction', 0);
    if (step === 35) run.set('k', 3);
    if (step === 40) run.set('rod.length', 1.5);
    if (step === 42) run.cut([13, 9], [13.1, 0]);
    if (step === 45) run.set('world.gravity', [1, -8]);
    run.step();
    run.applyForce('puck', [3, 0], [3, 1]);
  }
}

test('fields and variables are set, with all that follows them', () => {
  const run = start(machine, falling);
  run.set('puck.friction', 0);
  run.set('puck.velocity', [1, 0]);
  run.set('k', 4);
  expect(run.measure('puck.mass')).toBe(8);
  run.set('rod.length', 1);
  run.set('floor.friction', 0);
  run.set('puck.color', '#ff0000');
  advance(run, 120);
  expect(run.measure('puck.x')).toBeCloseTo(5, 6);
  expect(run.measure('rod.length')).toBeCloseTo(1, 4);
});

test.each([0, 20, 30, 44, 60])('a snapshot of step %i restores a run to the bit, in it or in another', (moment) => {
  const run = start(machine, falling);
  play(run, 0, moment);
  const [snapshot, then, events] = [run.snapshot(), everything(run), run.events];
  play(run, moment, 90);
  const end = everything(run);
  for (const other of [run, run, start(machine, falling)]) {
    other.restore(snapshot);
    expect([everything(other), other.events]).toEqual([then, events]);
    play(other, moment, 90);
    expect(everything(other)).toEqual(end);
  }
});

test('work that is first asked for in mid-run is as if it had been counted all along', () => {
  const [early, late] = [start(machine, falling), start(machine, falling)];
  early.measure('puck.appliedWork');
  play(early, 0, 70);
  play(late, 0, 30);
  const snapshot = late.snapshot();
  late.applyImpulse('puck', [9, 9]);
  advance(late, 5);
  late.measure('puck.appliedWork');
  late.restore(snapshot);
  play(late, 30, 70);
  expect(late.measure('puck.appliedWork')).toBe(early.measure('puck.appliedWork'));
  expect(late.measure('puck.appliedWork')).toBeGreaterThan(0);
  expect(everything(late)).toEqual(everything(early));
});

test('a long game forgets its calls, and then says why it cannot count past work', () => {
  const run = start([ball('one', [0, 0], 1), ball('other', [5, 0], 1)]);
  run.measure('one.netWork');
  run.step();
  for (let call = 0; call <= MAX_CALLS; call++) run.setKey('KeyA', call % 2 === 0);
  expect(run.measure('one.netWork')).toBe(0);
  for (let time = 0; time < 2; time++) expect(() => run.measure('other.netWork')).toThrow('once at the start');
});

test('a group of templates is spawned and removed as a whole', () => {
  const part = { template: true, group: 'bolas' };
  const run = start([
    { id: 'bolas', kind: 'group' },
    ball('left', [-1, 0], 0.2, part),
    ball('right', [1, 0], 0.2, part),
    { id: 'tie', kind: 'rope', a: { object: 'left' }, b: { object: 'right' }, group: 'bolas' },
  ]);
  expect(run.castRay([0, 5], [0, -5])).toBeNull();
  const id = run.spawn('bolas', { position: [5, 5], velocity: [0, 1] });
  advance(run, 60);
  expect(run.bodies.map(({ source }) => source)).toEqual(['left', 'right']);
  expect([run.body(id).x, run.measure(`${id}.y`)]).toEqual([expect.closeTo(4, 2), expect.closeTo(6, 2)]);
  run.remove(id);
  expect(run.bodies).toEqual([]);
  expect(() => run.body(id)).toThrow('is gone');
});

test('the pieces of a sliced body are copies with shapes of their own', () => {
  const run = start([box('loaf', [0, 0], 4, 1, { mass: 4 })]);
  run.slice([1, 5], [1, -5]);
  const [right, left] = [5, -5].map((x) => run.castRay([x, 0], [0, 0]).id);
  expect([right, left].map((id) => run.measure(`${id}.mass`))).toEqual([expect.closeTo(1, 3), expect.closeTo(3, 3)]);
  run.remove(right);
  expect(run.castRay([5, 0], [0, 0])).toMatchObject({ id: left, point: [expect.closeTo(1, 3), 0] });
});

test('a run starts in any level, and takes its shared variables to another', () => {
  const score = { id: 'score', kind: 'variable', shared: true };
  const levels = [{ id: 'one' }, { id: 'two', name: 'Cave', objects: ['score', ball('bat', [0, 0], 1, { mass: 1 })] }];
  const file = { format: 'plumb', version: 1, objects: [score, floor], levels };
  expect(createSimulation(loadScene(file, { level: 2 })).has('bat')).toBe(true);
  expect(() => loadScene(file, { level: 'Cav' })).toThrow(/Cav.*Cave/);
  const scene = loadScene(file);
  expect(scene.levels.map(({ objects }) => objects.at(-1).id)).toEqual(['floor', 'bat']);
  const run = createSimulation(scene);
  run.set('score', 7);
  advance(run, 5);
  const snapshot = run.snapshot();
  run.goToLevel('Cave');
  advance(run, 5);
  expect([run.level, run.measure('score'), run.has('floor')]).toEqual(['two', 7, false]);
  expect(run.measure('bat.weightWork')).toBeCloseTo(run.measure('bat.kinetic'), 9);
  run.restore(snapshot);
  expect([run.level, run.has('floor')]).toEqual(['one', true]);
});

test('the pointer reaches formulas', () => {
  const run = start([]);
  run.setPointer([1, 2], true);
  run.setPointer([4, 2]);
  expect(['pointer.x', 'pointer.down'].map(run.measure)).toEqual([4, 1]);
  run.setPointer([5, 2], false);
  expect(['pointer.x', 'pointer.down'].map(run.measure)).toEqual([5, 0]);
});

test('a wrong id or value is named, and changes nothing', () => {
  const [run, untouched] = [start(machine, falling), start(machine, falling)];
  for (const each of [run, untouched]) play(each, 0, 12);
  const mistakes = [
    [() => run.applyImpulse('pukc', [1, 0]), /pukc.*nearest are: puck/],
    [() => run.applyImpulse('puck', [NaN, 0]), /puck.*NaN/],
    [() => run.applyImpulse('rod', [1, 0]), 'rod is of kind joint'],
    [() => run.applyForce('shot', [1, 0]), 'shot is a template'],
    [() => run.applyForce('puck', [1, 0], { x: 1, y: 2 }), 'the point'],
    [() => run.applyTorque('puck', '3'), "'3'"],
    [() => run.spawn('shoot'), /shoot.*shot/],
    [() => run.spawn('shot', { positon: [0, 0] }), /positon.*position/],
    [() => run.spawn('shot', { velocity: [1] }), 'velocity'],
    [() => run.remove('shot#9'), /shot#9.*shot#1/],
    [() => run.remove(undefined), 'undefined'],
    [() => run.measure('shot#1.vxx'), /shot#1.vxx.*shot#1.vx/],
    [() => run.mesh('cords'), /cords.*cord/],
    [() => run.set('kk', 1), /kk.*: k/],
    [() => run.set('k', -1), 'puck.mass'],
    [() => run.set('bob.mas', 1), /bob.mas.*bob.mass/],
    [() => run.set('bob.mass', 0), 'mass must be above 0'],
    [() => run.set('bob.velocity', [1, Infinity]), 'velocity'],
    [() => run.set('cord.segments', 9), 'cord.segments cannot be set'],
    [() => run.set('axle.limits.min', 2), 'limits.min'],
    [() => run.castRay([0, 0], 5), 'the end'],
    [() => run.restore({ time: 0 }), 'snapshot'],
    [() => run.restore(start([floor]).snapshot()), 'another scene'],
  ];
  for (const [mistake, words] of mistakes) expect(mistake).toThrow(words);
  for (const each of [run, untouched]) play(each, 12, 60);
  expect(everything(run)).toEqual(everything(untouched));
});

test('meshes give the points and links of ropes, cloth and soft bodies', () => {
  const run = start([
    machine.at(-1),
    { id: 'flag', kind: 'cloth', width: 1, height: 1, columns: 3, rows: 2, pins: [] },
    { id: 'jelly', kind: 'softBody', shapes: [{ type: 'circle', radius: 0.5 }], position: [-9, 0] },
  ]);
  run.cut([12.7, 4], [12.7, 6]);
  const { points, links, whole } = run.mesh('cord');
  expect([...points]).toEqual([12, 5, 12.5, 5, 13, 5, 13.5, 5, 14, 5].map((value) => expect.closeTo(value, 2)));
  expect([[...links], [...whole]]).toEqual([
    [0, 1, 1, 2, 2, 3, 3, 4],
    [1, 0, 1, 1],
  ]);
  expect([run.mesh('flag').points.length, [...run.mesh('flag').whole]]).toEqual([12, Array(7).fill(1)]);
  const jelly = run.mesh('jelly');
  expect(Math.max(...jelly.triangles)).toBe(jelly.points.length / 2 - 1);
});

test.each(readdirSync('examples').filter((name, place) => name.endsWith('.plumb') && place % 4 === 0))(
  '%s runs in the library as it does anywhere',
  (name) => {
    const text = readFileSync(`examples/${name}`, 'utf8');
    const [hosted, plain] = [createSimulation(loadScene(text)), new Simulation(parseScene(text))];
    for (const run of [hosted, plain]) advance(run, 10);
    expect(hosted[VIEW].frame().values).toEqual(plain.frame().values);
  },
);
