import { expect, test } from 'vitest';
import { exportPage } from '../../src/formats/page';
import { printBytes, readBytes } from '../../src/formats/page-packing';
import { deleteObjects } from '../../src/scene/edit';
import { editScene } from '../../src/scene/edit/draft';
import { applyFormulas } from '../../src/scene/formula/apply';
import { createScene } from '../../src/scene/scene';
import { Simulation } from '../../src/sim/simulation';
import { grabInput } from '../../src/sim/systems/grab';
import { ball } from '../sim/measure/scenes';
import { contentsOf, NO_PLAYER } from './page-support';

const pageOf = (objects, world = {}) =>
  exportPage(applyFormulas(createScene(objects, world)), NO_PLAYER, { title: 'Lesson' });
const given = (objects, world = {}) => JSON.parse(contentsOf(pageOf(objects, world)));
const meter = (id, formula) => ({ id, kind: 'meter', formula });

test('bytes of any length come back from their text, which can end no element', () => {
  for (let length = 0; length < 30; length++) {
    const bytes = Uint8Array.from({ length }, (_, index) => (index * 151 + length * 37) % 256);
    expect(readBytes(printBytes(bytes))).toEqual(bytes);
    expect(printBytes(bytes)).not.toContain('<');
  }
});

test('a mystery, and what is worked out from it, is neither in the source nor shown; what is measured is', () => {
  const objects = [
    { id: 'm', kind: 'variable', value: 0.731942, mystery: true, onScreen: true },
    { id: 'twice', kind: 'variable', formulas: { value: '2*m' }, onScreen: true },
    { id: 'momentum', kind: 'variable', formulas: { value: 'm*ball.vy' }, onScreen: true },
    ball('ball', [0, 0], { formulas: { mass: 'twice' } }),
    { id: 'knob', kind: 'variableSlider', variable: 'm' },
    ...[meter('direct', 'm'), meter('derived', 'twice + 1'), meter('typed', 'ball.mass')],
    ...[{ id: 'both', kind: 'centerOfMass', members: ['ball'] }, meter('total', 'both.mass')],
    ...[meter('measured', 'ball.kinetic'), meter('live', 'momentum')],
    { id: 'note', kind: 'note', text: '{m} and {ball.mass} at {ball.y}', question: { answer: '31.41592*m' } },
    { id: 'plot', kind: 'plot', curves: [{ formula: 'twice' }, { formula: 'm*t' }] },
    { id: 'table', kind: 'table', columns: [{ name: 'M', measure: 'm' }], rows: [[0.731942]] },
  ];
  expect(pageOf(objects)).not.toMatch(/731942|463884|41592/);
  const { order, objects: kept } = given(objects).scene;
  expect(order).toEqual(['m', 'twice', 'momentum', 'ball', 'both', 'measured', 'live', 'note', 'plot', 'table']);
  expect([kept.m.onScreen, kept.twice.onScreen, kept.momentum.onScreen]).toEqual([false, false, true]);
  expect(kept.note.text).toBe('? and ? at {ball.y}');
  expect(kept.plot.curves).toMatchObject([{ formula: 'm*t' }]);
  expect([kept.table.columns, kept.table.rows]).toEqual([[{ name: 'M' }], [[null]]]);
});

test('what is left out is not in the page, and leaves the list when it is deleted', () => {
  const [objects, world] = [[meter('mine', 't'), meter('theirs', 't')], { page: { leftOut: ['mine'] } }];
  expect(contentsOf(pageOf(objects, world))).not.toContain('mine');
  expect(given(objects, world).scene.order).toEqual(['theirs']);
  const [scene] = editScene(createScene(objects, world), (draft) => void deleteObjects(draft, ['mine']));
  expect(scene.world.page.leftOut).toEqual([]);
});

test('the page makes room for a spring to stretch by 2mg/k, and none for a body that falls away', () => {
  const { rooms } = given([
    ball('bob', [0, 0], { mass: 1, shapes: [{ type: 'circle', radius: 0.1 }] }),
    { id: 'coil', kind: 'spring', a: { point: [0, 1] }, b: { object: 'bob' }, stiffness: 19.62 },
    ball('stray', [1, 0]),
  ]);
  expect(rooms[0].minY).toBeCloseTo(-1.1, 2);
});

test.each(['locked', 'hidden'])('a grab passes over a %s body, and takes the free one beside it', (flag) => {
  const small = { shapes: [{ type: 'circle', radius: 0.1 }] };
  const objects = [ball('free', [0.3, 0], small), ball('barred', [0, 0], { ...small, [flag]: true })];
  const scene = createScene(objects, { gravity: [0, 0] });
  const run = new Simulation(scene);
  run.input(grabInput(scene, [0, 0], 0.25));
  run.input({ type: 'drag', point: [2, 0] });
  while (run.time < 1) run.step();
  expect(run.formula('barred.x')()).toBe(0);
  expect(run.formula('free.x')()).toBeGreaterThan(1);
});
