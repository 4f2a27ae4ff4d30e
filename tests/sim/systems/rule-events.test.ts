import { expect, test } from 'vitest';
import { applyFormulas } from '../../../src/scene/formula/apply';
import { createScene } from '../../../src/scene/scene';
import { ball, box, count, floor, G, rule, Run, variable, WEIGHTLESS } from './support';

const note = (name, value) => ({ type: 'set', variable: name, value });
const send = (run, ...events) => (events.forEach((event) => run.simulation.input(event)), run);
const [press, move] = ['click', 'pointer'].map((type) => (x, y) => ({ type, point: [x, y] }));
const LIFT = { type: 'lift' };
const gameOf = (run) => run.simulation.assembly.systems.find((system) => 'hasEnded' in system);

const pointing = () => [
  ball('knob', [0, 0], 0.5),
  ...['dx', 'dy', 'order'].map((id) => variable(id)),
  ...['release', 'drag', 'press'].map((phase, place) =>
    rule(phase, { type: 'click', phase, body: 'knob' }, [
      note('dx', 'pointer.dx'),
      note('dy', 'pointer.dy'),
      note('order', `10 * order + ${3 - place}`),
    ]),
  ),
];

test('a drag and a release are of the body that was pressed, through a rewind and an edit', () => {
  const run = send(Run.of(pointing(), WEIGHTLESS), press(0.25, 0)).steps(1);
  const held = run.simulation.snapshot();
  const finish = (each) => send(each, move(-2, 1), LIFT, move(9, 9)).steps(3);
  const results = (each) => ['dx', 'dy', 'order'].map((name) => each.read(name));
  const edited = applyFormulas(createScene([ball('new', [5, 5], 1), ...pointing()], WEIGHTLESS));
  expect(results(finish(new Run(run.simulation.continueAs(edited))))).toEqual([-2.25, 1, 1223]);
  expect(results(finish(run))).toEqual([-2.25, 1, 1223]);
  run.simulation.restore(held);
  expect(results(finish(run))).toEqual([-2.25, 1, 1223]);
});

test('a tap within one step is a press, a drag and a release, and one beside the body is none', () => {
  const run = send(Run.of(pointing(), WEIGHTLESS), press(2, 0), move(0, 0), LIFT).steps(2);
  expect(send(run, press(0, 0), LIFT).steps(2).read('order')).toBe(123);
});

test('an impact has the impulse m(1 + e)v and the closing speed, and a slower one is ignored', () => {
  const actions = ['strength', 'speed', 'y'].map((name) => note(name, `impact.${name}`));
  const run = Run.of([
    floor({ restitution: 0.5 }),
    ball('ball', [0, 2.1], 0.1, { mass: 3, restitution: 0.5 }),
    ...['strength', 'speed', 'y'].map((id) => variable(id)),
    rule('hit', { type: 'impact', body: 'ball', speed: '4' }, actions),
  ]).seconds(3);
  const speed = Math.sqrt(2 * G * 2);
  expect(run.read('hit.count')).toBe(1);
  expect(run.read('speed')).toBeCloseTo(speed, 2);
  expect(run.read('strength')).toBeCloseTo(3 * 1.5 * speed, 1);
  expect(run.read('y')).toBeCloseTo(0, 2);
});

test('a connector that breaks names the body that it held', () => {
  const rod = (id, object, x, breakForce) => ({
    id,
    kind: 'joint',
    type: 'rod',
    a: { point: [x, 2] },
    b: { object },
    breakForce,
  });
  const run = Run.of([
    ball('light', [0, 1], 0.1, { mass: 1 }),
    ball('heavy', [2, 1], 0.1, { mass: 3, name: 'Anvil' }),
    rod('left', 'light', 0, 20),
    rod('right', 'heavy', 2, 20),
    rule('any', { type: 'break' }, [{ type: 'lose', text: '{it.name} ({it.mass} kg) fell, not {light.name}' }]),
    rule('named', { type: 'break', connector: 'left' }, []),
  ]).seconds(1);
  expect([run.read('any.count'), run.read('named.count')]).toEqual([1, 0]);
  expect(gameOf(run).state.closingWords).toBe('Anvil (3 kg) fell, not light');
});

test('a formula becomes true of each body once', () => {
  const drops = [1, 2, 3].map((place) => ball(`drop${place}`, [place, place], 0.1, { tag: 'drop' }));
  const below = rule('below', { type: 'body-formula', tag: 'drop', formula: 'it.y < 0' }, [count('sum', 'it.x')]);
  const run = Run.of([...drops, variable('sum'), below]);
  expect(run.seconds(0.7).read('sum')).toBe(3);
  expect(run.seconds(1).read('sum')).toBe(6);
});

test('a joined group is teleported once, as one', () => {
  const run = Run.of(
    [
      box('front', [0, 0], 0.5, 0.5, { tag: 'cart', velocity: [1, 0] }),
      box('back', [-1, 0], 0.5, 0.5, { tag: 'cart', velocity: [1, 0] }),
      { id: 'bar', kind: 'joint', type: 'rod', a: { object: 'front' }, b: { object: 'back' } },
      rule('go', { type: 'start' }, [{ type: 'teleport', tag: 'cart', x: '10', stop: true }]),
    ],
    WEIGHTLESS,
  ).steps(5);
  expect(run.read('front.x')).toBeCloseTo(10, 9);
  expect(run.read('back.x')).toBeCloseTo(9, 9);
});

test.each([0.8, 1.37, 2])('a stopwatch times a fall of %s m and the bounce after it, within the step', (height) => {
  const touch = { type: 'contact', body: 'ball', other: 'floor' };
  const run = Run.of([
    floor({ restitution: 0.8 }),
    ball('ball', [0, height + 0.1], 0.1, { restitution: 0.8 }),
    { id: 'fall', kind: 'stopwatch', start: { type: 'with-the-run' }, stop: touch },
    { id: 'bounce', kind: 'stopwatch', start: touch, stop: touch },
  ]).seconds(2);
  const time = Math.sqrt((2 * height) / G);
  expect(run.read('fall.time')).toBeCloseTo(time, 4);
  expect(run.read('bounce.time')).toBeCloseTo(2 * 0.8 * time, 4);
});
