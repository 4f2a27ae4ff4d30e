import { expect, test } from 'vitest';
import { ball, count, rule, Run, variable, WEIGHTLESS } from './support';

const players = [-1, 1].map((side, place) =>
  ball(`p${place}`, [2 * side, 0], 0.1, { tag: 'player', velocity: [-2 * side, 0] }),
);
const coin = ball('coin', [0, 0], 0.2, { motion: 'static', sensor: true });
const entering = { type: 'enter', tag: 'player', other: 'coin' };
const scoring = rule('scoring', entering, [count('score')]);
const taking = rule('taking', entering, [{ type: 'remove', role: 'other' }]);

test.each([
  ['before', [scoring, taking]],
  ['after', [taking, scoring]],
])(
  'a coin that two players reach together counts once, with the rule that scores %s the one that removes',
  (_, rules) => {
    const run = Run.of([coin, ...players, variable('score'), ...rules], WEIGHTLESS).seconds(1.5);
    expect([run.read('score'), run.read('taking.count')]).toEqual([1, 1]);
  },
);

test('the copy just made is a target, and formulas read it', () => {
  const actions = [
    { type: 'spawn', tag: 'ammunition', x: '3' },
    { type: 'velocity', role: 'copy', x: '2' },
    { type: 'set', variable: 'seen', value: 'copy.x + copy.vx' },
  ];
  const shot = ball('shot', [0, 0], 0.1, { tag: 'ammunition' });
  const run = Run.of([shot, variable('seen'), rule('fire', { type: 'start' }, actions)], WEIGHTLESS).steps(1);
  expect(['seen', 'shot.vx', 'world.bodies'].map((name) => run.read(name))).toEqual([5, 0, 2]);
});

test('a copy of a body of the event starts where that body is', () => {
  const actions = [
    { type: 'spawn', role: 'it' },
    { type: 'set', variable: 'gap', value: 'copy.x - it.x' },
  ];
  const split = rule('split', entering, actions, { once: true });
  const run = Run.of([coin, players[0], variable('gap', 1), split], WEIGHTLESS).seconds(1);
  expect(run.read('gap')).toBe(0);
});
