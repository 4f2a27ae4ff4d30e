import { expect, test } from 'vitest';
import { checkScene } from '../../../src/scene/checks';
import { applyFormulas } from '../../../src/scene/formula/apply';
import { createScene } from '../../../src/scene/scene';
import { ball, box, count, floor, G, rule, Run, variable, WEIGHTLESS } from './support';

const onKey = (key, ...actions) => rule(`on${key}`, { type: 'key', key }, actions);
const books = (run) => run.read('world.energy + world.dissipated - world.work');

test('attaching on contact shares momentum, and lasts through a rewind, an edit and a teleport until a release', () => {
  const objects = () => [
    ball('arrow', [0, 0], 0.2, { mass: 1, velocity: [4, 0], restitution: 1 }),
    ball('cart', [2, 0], 0.5, { mass: 3, restitution: 1 }),
    rule('stick', { type: 'contact', body: 'arrow' }, [{ type: 'attach' }]),
    onKey('T', { type: 'teleport', body: 'cart', y: '5' }),
    onKey('R', { type: 'release', body: 'arrow' }, { type: 'velocity', body: 'arrow', x: '-1' }),
  ];
  const first = Run.of(objects(), WEIGHTLESS);
  const start = first.simulation.snapshot();
  const hash = first.seconds(1).simulation.stateHash();
  first.simulation.restore(start);
  expect(first.seconds(1).simulation.stateHash()).toBe(hash);
  const run = new Run(
    first.simulation.continueAs(applyFormulas(createScene([ball('new', [9, 9], 1), ...objects()], WEIGHTLESS))),
  );
  run.press('T').seconds(0.5);
  for (const name of ['arrow.vx', 'cart.vx', 'arrow.y / 5']) expect(run.read(name)).toBeCloseTo(1, 6);
  expect(books(run)).toBeCloseTo(8, 4);
  run.press('R').seconds(0.5);
  expect(run.read('cart.vx - arrow.vx')).toBeCloseTo(2, 6);
  expect(run.read('stick.count')).toBe(1);
});

test.each([
  ['joint', { type: 'rod' }],
  ['spring', { stiffness: 500, damping: 20 }],
  ['rope', {}],
])('cutting a %s drops its load, and is a break', (kind, more) => {
  const run = Run.of([
    ball('load', [0, 0], 0.2, { mass: 1 }),
    { id: 'line', kind, a: { point: [0, 2] }, b: { object: 'load' }, ...more },
    onKey('C', { type: 'cut', connector: 'line' }),
    rule('broke', { type: 'break', connector: 'line' }, []),
  ]).seconds(1);
  const before = books(run);
  expect(run.press('C').seconds(0.5).read('load.vy')).toBeCloseTo(-G / 2, 1);
  expect(run.read('broke.count')).toBe(1);
  expect(books(run)).toBeCloseTo(before, 2);
});

const loading = [
  { type: 'spawn', body: 'bird' },
  { type: 'attach-point', role: 'copy' },
];
const fresh = { if: 'it.flown == 0' };

const SLINGSHOT = [
  floor(),
  ball('bird', [0, 2], 0.25, { template: true, mass: 1, variables: { flown: 0 } }),
  ...[5, 30].map((x) => box(`pig${x}`, [x, 1], 0.6, 2, { tag: 'pig', motion: 'static', variables: { health: 15 } })),
  ...['score', 'shots'].map((id) => variable(id)),
  variable('due', 0),
  rule('load', { type: 'formula', formula: 't > due' }, loading),
  rule('take', { type: 'click', body: 'bird' }, [{ type: 'attach-pointer', reach: '1.5' }], fresh),
  rule(
    'shoot',
    { type: 'click', phase: 'release', body: 'bird' },
    [
      { type: 'release' },
      { type: 'velocity', x: '8 * (bird.x - it.x)', y: '8 * (bird.y - it.y)' },
      { type: 'set-field', role: 'it', field: 'variables.flown', value: '1' },
      { type: 'set', variable: 'due', value: 't + 1.5' },
      count('shots'),
    ],
    fresh,
  ),
  rule('hurt', { type: 'impact', tag: 'pig' }, [
    { type: 'add-field', role: 'it', field: 'variables.health', value: '-impact.strength' },
  ]),
  rule('pop', { type: 'body-formula', tag: 'pig', formula: 'it.health <= 0' }, [{ type: 'remove' }, count('score')]),
];

test('a slingshot: birds wait, are drawn back within a reach and fly, and two hits end a pig', () => {
  expect(checkScene(createScene(SLINGSHOT))).toEqual([]);
  const run = Run.of(SLINGSHOT);
  const shoot = () => {
    run.seconds(0.5).simulation.input({ type: 'click', point: [0, 2] });
    run.steps(1).simulation.input({ type: 'pointer', point: [-4, 2] });
    run.seconds(0.5).simulation.input({ type: 'lift' });
    run.seconds(1.2);
  };
  const [start, before] = [run.simulation.snapshot(), books(run)];
  // Drawn back by its reach of 1.5 m it leaves at 12 m/s, all of which a wall takes from its 1 kg.
  shoot();
  expect(run.read('pig5.health')).toBeCloseTo(3, 1);
  shoot();
  expect(['shots', 'score', 'pig30.health'].map((name) => run.read(name))).toEqual([2, 1, 15]);
  expect(books(run)).toBeCloseTo(before, 1);
  const hash = run.simulation.stateHash();
  run.simulation.restore(start);
  [1, 2].forEach(shoot);
  expect(run.simulation.stateHash()).toBe(hash);
});
