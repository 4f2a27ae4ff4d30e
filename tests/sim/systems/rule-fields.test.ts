import { expect, test } from 'vitest';
import { THEMES } from '../../../src/draw/theme';
import { exportSvg } from '../../../src/formats/svg-export';
import { checkScene } from '../../../src/scene/checks';
import { applyFormulas } from '../../../src/scene/formula/apply';
import { createScene } from '../../../src/scene/scene';
import { ball, box, floor, G, rule, Run, variable, WEIGHTLESS } from './support';

const after = (seconds) => ({ type: 'timer', seconds, repeat: false });
const set = (target, field, to) => ({ type: 'set-field', ...target, field, to });
const books = (run) => run.read('world.energy + world.dissipated - world.work');
const camera = { center: [0, 0], zoom: 40, width: 640, height: 480 };
const picture = (run) => exportSvg({ scene: run.scene, frame: run.view, camera, theme: THEMES.light }, '');
const edited = (run, objects, world = {}) =>
  new Run(run.simulation.continueAs(applyFormulas(createScene([ball('new', [50, 50], 1), ...objects], world))));

const copies = () => [
  ball('pig', [0, 0], 0.3, { template: true, color: '#00aa00', variables: { health: 10 } }),
  variable('seen'),
  rule(
    'make',
    { type: 'start' },
    ['-2', '0', '2'].map((x) => ({ type: 'spawn', body: 'pig', x })),
  ),
  rule('poke', { type: 'click', body: 'pig' }, [
    { type: 'add-field', role: 'it', field: 'variables.health', value: '-3' },
    set({ role: 'it' }, 'color', '#ff0001'),
    { type: 'set', variable: 'seen', value: 'it.health' },
  ]),
  rule('heal', { type: 'key', key: 'H' }, [
    { type: 'set-field', object: 'pig', field: 'variables.health', value: '20' },
  ]),
];

function poke(run, x) {
  run.simulation.input({ type: 'click', point: [x, 0] });
  return run.steps(1).read('seen');
}

test('each copy has its own variables and colour, through a rewind and an edit', () => {
  const run = Run.of(copies(), WEIGHTLESS).steps(1);
  expect([poke(run, -2), poke(run, -2)]).toEqual([7, 4]);
  expect(['#ff0001', '#00aa00'].map((color) => picture(run).split(`fill="${color}"`).length > 1)).toEqual([true, true]);
  const saved = run.simulation.snapshot();
  expect([poke(run, 2), poke(run, -2)]).toEqual([7, 1]);
  run.simulation.restore(saved);
  expect([poke(edited(run, copies(), WEIGHTLESS), -2), poke(run, -2), poke(run, 2)]).toEqual([1, 1, 7]);
  expect(poke(run.press('H').steps(1), -2)).toBe(17);
});

test('a rule shows what is hidden and hides what is shown', () => {
  const run = Run.of([
    ball('secret', [0, 0], 1, { motion: 'static', hidden: true, color: '#123456' }),
    ball('plain', [3, 0], 1, { motion: 'static', color: '#654321' }),
    rule('swap', after(0.1), [set({ object: 'secret' }, 'hidden', false), set({ object: 'plain' }, 'hidden', true)]),
  ]);
  const shown = () => ['#123456', '#654321'].map((color) => picture(run).includes(color));
  expect(shown()).toEqual([false, true]);
  run.seconds(0.2);
  expect(shown()).toEqual([true, false]);
});

test.each([
  ['layers', 0],
  ['collidesWith', 2],
  ['sensor', true],
])('a sleeping body falls through the floor once its %s is set', (field, to) => {
  const run = Run.of([
    floor(),
    box('crate', [0, 0.5], 1, 1, { tag: 'load' }),
    rule('drop', after(2), [set({ tag: 'load' }, field, to)]),
  ]);
  expect(run.seconds(3).read('crate.y')).toBeCloseTo(0.5 - G / 2, 2);
});

test('a static body that is made dynamic falls about its centre of mass, lands and is frozen again', () => {
  const objects = () => [
    floor(),
    {
      id: 'slab',
      kind: 'body',
      motion: 'static',
      position: [0, 5],
      shapes: [{ type: 'box', width: 2, height: 0.4, offset: [3, 0] }],
    },
    rule('fall', after(0.5), [set({ object: 'slab' }, 'motion', 'dynamic')]),
    rule('freeze', { type: 'contact', body: 'slab' }, [set({ role: 'it' }, 'motion', 'static')]),
  ];
  const run = Run.of(objects());
  const [start, before] = [run.simulation.snapshot(), books(run)];
  expect(run.seconds(1).read('slab.y')).toBeCloseTo(5 - G / 8, 6);
  expect(edited(run, objects()).seconds(0.25).read('slab.y')).toBeCloseTo(5 - (G * 0.75 ** 2) / 2, 6);
  expect(run.seconds(2).read('slab.y')).toBeCloseTo(0.2, 2);
  expect(run.read('slab.angle')).toBeCloseTo(0, 4);
  expect(books(run)).toBeCloseTo(before, 3);
  const hash = run.simulation.stateHash();
  run.simulation.restore(start);
  expect(run.seconds(3).simulation.stateHash()).toBe(hash);
});

test('a value that a field cannot hold, and a variable named as a quantity, are refused', () => {
  const paint = rule('paint', after(1), [set({ object: 'b' }, 'color', 'red')]);
  expect(() => Run.of([ball('b', [0, 0], 1), paint])).toThrow('b.color cannot be set to red');
  const findings = checkScene(createScene([ball('b', [0, 0], 1, { variables: { speed: 1 } })]));
  expect(findings).toMatchObject([{ severity: 'error', path: ['variables', 'speed'] }]);
});
