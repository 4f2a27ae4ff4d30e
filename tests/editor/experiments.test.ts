import { beforeEach, describe, expect, test } from 'vitest';
import { edit, loadDocument, redo, undo } from '../../renderer/editor/document';
import { linesOf } from '../../src/draw/plot/lines';
import { changeSweep, sweepIn, sweepPlan, vary } from '../../renderer/panels/sweep/form';
import { useSweep } from '../../renderer/playback/sweeper';
import { discardRun, forgetTraces, keepRun, renameRun, useTraces } from '../../renderer/playback/traces';
import { THEMES } from '../../src/draw/theme';
import { checkScene } from '../../src/scene/checks';
import { deleteObjects, renameObject } from '../../src/scene/edit';
import { parseScene, serializeScene } from '../../src/scene/file';
import { differsPhysically } from '../../src/scene/instruments';
import { createScene } from '../../src/scene/scene';
import { Trace } from '../../src/sim/measure/trace';
import { curveKey } from '../../src/sim/measure/watchlist';
import { ball, start, state } from './driver';

const reopen = () => loadDocument(parseScene(serializeScene(state().design)));
const rename = (from, to) => edit('Rename', (draft) => renameObject(draft, from, to));

beforeEach(() => {
  start([
    ball('bob', [0, 1]),
    { id: 'radius', kind: 'variable', value: 2 },
    { id: 'height', kind: 'plot', curves: [{ formula: 'radius * bob.y' }] },
    { id: 'phase', kind: 'plot', curves: [{ formula: 'bob.vy' }], against: 'bob.y' },
    { id: 'score', kind: 'plot', curves: [{ formula: 'radius' }] },
  ]);
  forgetTraces();
});

describe('a kept run', () => {
  const VALUES = [0.1 + 0.2, -0, NaN, Infinity, 5e-324, Math.PI, -1e300];

  function run() {
    const curves = [
      { x: 't', y: 'radius * bob.y' },
      { x: 'bob.y', y: 'bob.vy' },
      { x: 't', y: 'radius' },
    ];
    for (const curve of curves) {
      const trace = new Trace();
      VALUES.forEach((value, step) => trace.push(step / 60, curve.x === 't' ? step / 60 : step / 7, value));
      useTraces.getState().live.set(curveKey(curve), trace);
    }
  }

  const lines = (plot) => {
    const { live, kept } = useTraces.getState();
    const { scene } = state();
    return linesOf(scene.objects[plot], { scene, traces: live, kept, theme: THEMES.light, t: (text) => text });
  };
  const shown = () =>
    ['height', 'phase', 'score'].flatMap((plot) =>
      lines(plot).flatMap(({ source, color, trace }) => (source ? [[source, color, [...trace.triples()]]] : [])),
    );

  test('is an edit that leaves the motion alone, and reopens to the bit', () => {
    const before = state().design;
    run();
    const live = [...useTraces.getState().live.values()].map((trace) => [...trace.triples()]);
    keepRun('first');
    expect([state().dirty, differsPhysically(before, state().design)]).toEqual([true, false]);
    const kept = shown();
    expect(kept.map(([, , samples]) => samples)).toEqual(live);
    undo();
    expect(shown()).toEqual([]);
    redo();
    reopen();
    expect(shown()).toEqual(kept);
  });

  test('follows new ids, as the last run does, and outlasts its body', () => {
    run();
    keepRun('first');
    const kept = shown();
    rename('bob', 'weight');
    rename('radius', 'r');
    expect(shown()).toEqual(kept);
    expect(lines('height')[0].trace.length).toBe(VALUES.length);
    edit('Delete', (draft) => void deleteObjects(draft, ['weight']));
    reopen();
    expect(shown()).toEqual(kept);
  });

  test('has a name that follows the ids in it, and leaves its units alone', () => {
    run();
    keepRun('radius = 2 m, bob2 = 1; bob.mass = 3 at 1.5 s');
    rename('radius', 'm');
    rename('m', '半径');
    rename('bob', 'weight');
    const label = () => useTraces.getState().kept[0].label;
    expect(label()).toBe('半径 = 2 m, bob2 = 1; weight.mass = 3 at 1.5 s');
    undo();
    expect(label()).toBe('半径 = 2 m, bob2 = 1; bob.mass = 3 at 1.5 s');
  });

  test('is renamed and discarded, and the others keep their colours', () => {
    run();
    keepRun('first');
    keepRun('second');
    renameRun(useTraces.getState().kept[1], 'heavy');
    const heavy = shown().filter(([label]) => label === 'heavy');
    discardRun(useTraces.getState().kept[0]);
    expect(heavy).toHaveLength(3);
    expect(shown()).toEqual(heavy);
  });

  test('is read as the format describes it, and as far as it goes if it is damaged', () => {
    const floats = (...values) => Buffer.from(new Float64Array(values).buffer).toString('base64');
    expect(floats(1)).toBe('AAAAAAAA8D8=');
    const curves = [
      { formula: 'a.x', t: floats(0, 1, 2), y: floats(5, 6, 7) },
      { formula: 'a.y', y: floats(8, 9, 10).slice(0, -3) },
      { formula: 'a.vx', t: floats(-1, 2, 1), y: floats(1, 2, 3) },
    ];
    loadDocument(createScene([{ id: 'old', kind: 'keptRun', curves }]));
    const traces = [...useTraces.getState().kept[0].traces.values()];
    expect(traces.map((trace) => [...trace.triples()])).toEqual([
      [0, 0, 5, 1, 1, 6, 2, 2, 7],
      [0, 0, 8, 1, 1, 9],
      [2, 2, 2],
    ]);
    expect(checkScene(state().scene)).toMatchObject([{ severity: 'warning', text: expect.stringContaining('a.y') }]);
  });
});

test("a sweep's set-up is undone, follows new ids and is saved", () => {
  const before = state().design;
  changeSweep(({ variations }) => vary(variations[0], 'bob.shapes.0.radius'));
  changeSweep((sweep) => {
    sweep.variations.push({ ...sweep.variations[0], count: 3 }, { ...sweep.variations[0], count: 2 });
    vary(sweep.variations[1], 'radius');
    vary(sweep.variations[2], 'world.timeStep');
    Object.assign(sweep, { measures: 'max(bob.y), radius', until: 'bob.y < radius', time: 2 });
  });
  changeSweep((sweep) => (sweep.time = 9));
  undo();
  expect(differsPhysically(before, state().design)).toBe(false);
  rename('bob', 'weight');
  rename('radius', 'r');
  reopen();
  expect(sweepPlan(state().scene)).toMatchObject({
    variations: [
      { field: 'weight.shapes.0.radius', from: 0.25, to: 0.75, count: 11 },
      { field: 'r', from: 1, to: 3, count: 3 },
      { field: 'world.timeStep', count: 2 },
    ],
    measures: ['max(weight.y)', 'r'],
    until: 'weight.y < r',
    time: 2,
  });
  edit('Delete', (draft) => void deleteObjects(draft, ['weight']));
  reopen();
  expect(sweepIn(state().scene).variations).toHaveLength(3);
});

test("a sweep's results follow new ids, and go with the scene", () => {
  changeSweep((sweep) => {
    vary(sweep.variations[0], 'radius');
    sweep.measures = 'radius * bob.y';
  });
  useSweep.setState({ plan: sweepPlan(state().scene) });
  rename('radius', 'r');
  rename('bob', 'weight');
  undo();
  const { plan } = useSweep.getState();
  expect(plan).toMatchObject({ variations: [{ field: 'r' }], measures: ['r * bob.y'] });
  expect(plan.scene.objects.r.value).toBe(2);
  reopen();
  expect(useSweep.getState().plan).toBeNull();
});
