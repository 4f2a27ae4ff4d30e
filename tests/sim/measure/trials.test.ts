import { expect, test } from 'vitest';
import { csvRow } from '../../../src/formats/csv';
import { renameObject } from '../../../src/scene/edit';
import { editScene } from '../../../src/scene/edit/draft';
import { differenceOf } from '../../../src/scene/difference';
import { createObject, createScene, sendable } from '../../../src/scene/scene';
import { Reader } from '../../../src/sim/measure/reader';
import { Trace } from '../../../src/sim/measure/trace';
import { addColumn, defineColumn, removeColumn, renameColumn } from '../../../src/sim/measure/trials';
import { tableCells, trialRow, typedCell } from '../../../src/sim/measure/trials';
import { curveKey, watchlistOf } from '../../../src/sim/measure/watchlist';
import { workedColumns } from '../../../src/sim/measure/worked-columns';
import { probe } from '../../../src/sim/measure/probe';
import { Simulation } from '../../../src/sim/simulation';

const tableOf = (columns, rows = []) => createObject({ id: 'trials', kind: 'table', columns, rows });

/** 1 kg on a spring of 25 N/m, let go 0.2 m from rest. */
function oscillator(...measures) {
  const table = tableOf(measures.map((measure, index) => ({ name: `c${index}`, measure })));
  return createScene(
    [
      { id: 'k', kind: 'variable', value: 25, unit: 'N/m' },
      { id: 'bob', kind: 'body', mass: 1, position: [1.2, 0] },
      {
        id: 'coil',
        kind: 'spring',
        a: { point: [0, 0] },
        b: { object: 'bob' },
        length: 1,
        stiffness: 25,
        damping: 0,
      },
      table,
    ],
    { gravity: [0, 0] },
  );
}

function recorded(scene, steps) {
  const [simulation, watchlist] = [new Simulation(scene), watchlistOf(scene)];
  const traces = new Map(watchlist.curves.map((curve) => [curveKey(curve), new Trace()]));
  for (let step = 0; step <= steps; step++) {
    if (step > 0) simulation.step();
    for (const curve of watchlist.curves) {
      traces.get(curveKey(curve))!.push(simulation.time, simulation.time, probe(simulation, curve.y).read());
    }
  }
  const readings = new Reader().read(simulation, watchlist);
  return trialRow(scene.objects.trials, scene, { time: simulation.time, readings, traces });
}

test('a row holds present values and summaries of the run, in their units', () => {
  const measures = ['k', 't', 'period(bob.x)', '(max(bob.x) - min(bob.x))/2', 'max(bob.speed)', 'max(k, 30) + mean(k)'];
  const scene = oscillator(...measures);
  const row = recorded(scene, 300);
  [25, 5, (2 * Math.PI) / 5, 0.2, 1, 55].forEach((value, index) => expect(row[index]).toBeCloseTo(value, 2));
  const units = workedColumns(scene.objects.trials, scene).map(({ unit }) => unit);
  expect(units).toEqual(['N/m', 's', 's', 'm', 'm/s', 'N/m']);
});

test('a summary starts from when a slider of the row was last moved', () => {
  const table = tableOf([
    { name: 'k', measure: 'k' },
    { name: 'top', measure: 'max(10/k)' },
  ]);
  const scene = createScene([
    { id: 'k', kind: 'variable' },
    { id: 'slider', kind: 'variableSlider', variable: 'k' },
    table,
  ]);
  const settings = [1, 1, 1, 2, 2, 2];
  const traces = new Map(
    watchlistOf(scene).curves.map((curve) => {
      const trace = new Trace();
      settings.forEach((k, time) => trace.push(time, time, curve.y === 'k' ? k : 10 / k));
      return [curveKey(curve), trace];
    }),
  );
  const rowAt = (time, k) => {
    const readings = { values: new Map([['k', k]]), mistakes: new Map() };
    return trialRow(table, scene, { time, readings, traces });
  };
  expect([rowAt(2, 1), rowAt(5, 2), rowAt(5, 4)]).toEqual([
    [1, 10],
    [2, 5],
    [4, null],
  ]);
});

test('what has no value yet is blank, and what cannot have one is refused by its column', () => {
  expect(recorded(oscillator('period(bob.x)'), 5)).toEqual([null]);
  expect(() => recorded(oscillator('k', 'max(bob.x)'), 0)).toThrow(/c1 could not be recorded.*Play the scene/);
  expect(() => recorded(oscillator('max(bob.sped)'), 1)).toThrow(/c0.*speed/);
  expect(() => recorded(oscillator('max(bob.x - mean(bob.x))'), 1)).toThrow('inside another');
});

test('formulas follow their columns through renaming and removal, and text stays text', () => {
  const scene = oscillator();
  const table = tableOf([{ name: 'note' }, { name: 'L', unit: 'm' }, { name: 'T', unit: 's' }]);
  table.rows.push(['=1+1', '1,5', ' 2 '].map(typedCell), ['-', 'e', ''].map(typedCell));
  addColumn(table, { name: 'L' });
  defineColumn(table, 3, '(2*pi/T)^2*L', scene);
  renameColumn(table, 2, 'period');
  expect(tableCells(table, scene).map(csvRow)).toEqual([
    'note,L (m),period (s),L2 (m/s²)\n',
    expect.stringMatching(/^'=1\+1,1.5,2,14.8044066/),
    "'-,e,,\n",
  ]);
  expect(() => renameColumn(table, 0, 'L')).toThrow('already');
  defineColumn(table, 1, 'L2', scene);
  expect(workedColumns(table)[1].mistake?.text).toContain('depends on itself');
  removeColumn(table, 1);
  expect(workedColumns(table)[2].mistake?.text).toContain('“L”');
  expect(table.rows[0]).toEqual(['=1+1', 2, null]);
});

test('a column measures what is of the scene, and follows a change of id', () => {
  const scene = oscillator('k', 'k');
  const table = structuredClone({ ...scene.objects.trials, rows: [[1, 2]] });
  defineColumn(table, 1, 'period(bob.x)', scene);
  expect(table).toMatchObject({ columns: [{}, { measure: 'period(bob.x)' }], rows: [[1, null]] });
  defineColumn(table, 0, 'k', undefined);
  defineColumn(table, 0, '2*k', undefined);
  expect(table.columns[0]).toEqual({ name: 'c0', formula: '2*k' });
  const [renamed] = editScene(oscillator('period(bob.x)'), (draft) => renameObject(draft, 'bob', 'cart'));
  expect(renamed.objects.trials.columns[0].measure).toBe('period(cart.x)');
});

test('a worker is never sent the samples of measured data', () => {
  const scene = createScene([{ id: 'data', kind: 'dataSet', columns: [{ name: 'x', values: '987654' }] }]);
  expect(JSON.stringify([sendable(scene), differenceOf(createScene(), scene)])).not.toContain('987654');
});
