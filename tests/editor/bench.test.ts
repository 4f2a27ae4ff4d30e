import { expect, test } from 'vitest';
import { edit, loadDocument, select, undo } from '../../renderer/editor/document';
import { labBench } from '../../renderer/editor/new-scene';
import { fieldBinding } from '../../renderer/fields/binding';
import { numberProps } from '../../renderer/fields/controls/NumberControl';
import { subjectOf } from '../../renderer/kinds';
import { raceCommand } from '../../renderer/kinds/body/lanes';
import { startFromMoment } from '../../renderer/kinds/start-from';
import { bodyMass } from '../../src/scene/mass';
import { glueBodies } from '../../src/scene/operations/glue';
import { takeApart } from '../../src/scene/operations/take-apart';
import { Simulation } from '../../src/sim/simulation';
import { overSeeds, Run, rule, variable } from '../sim/systems/support';
import { ball, box, draw, floor, objects, selected, start, state } from './driver';

const field = (ids, ...path) => numberProps(fieldBinding(subjectOf(state().scene, ids), path));

test('densities are typed in kg/m³ and pressures in Pa, and saved times the depth', () => {
  overSeeds(4, (between) => {
    const [depth, density, pressure] = [between(0.002, 0.4), between(20, 9000), between(100, 9000)];
    start([box('block', [0, 0], [0.2, 0.3]), { ...ball('tyre', [3, 0]), kind: 'softBody', filling: 'gas' }], { depth });
    field(['block'], 'density').onChange(density);
    field(['tyre'], 'pressure').onChange(pressure);
    expect(bodyMass(objects().block).mass).toBeCloseTo(density * 0.2 * 0.3 * depth, 9);
    expect(objects().tyre.pressure).toBeCloseTo(pressure * depth, 9);
    expect(field(['block'], 'density')).toMatchObject({ unit: 'kg/m³', value: expect.closeTo(density, 9) });
    expect(new Simulation(state().scene).quantity('tyre.pressurePa')() / pressure).toBeCloseTo(1, 1);
  });
});

test('another depth keeps what things are made of, and typed masses', () => {
  start([
    box('steel', [0, 0], [1, 1], { density: 7.85 }),
    box('weighed', [2, 0], [1, 1], { mass: 3 }),
    variable('rho', 800),
    box('tied', [4, 0]),
    rule('swap', { type: 'start' }, [{ type: 'set-field', object: 'steel', field: 'density', value: '2' }]),
  ]);
  field(['tied'], 'density').onFormula('rho');
  const before = state().scene;
  field([], 'depth').onChange(0.02);
  expect(field(['steel'], 'density').value).toBe(7850);
  expect(field(['tied'], 'density')).toMatchObject({ value: 800, formula: 'rho' });
  expect(['steel', 'weighed', 'tied'].map((id) => bodyMass(objects()[id]).mass)).toEqual([157, 3, 16]);
  expect(objects().swap.do[0].value).toBe('40');
  undo();
  expect(objects().tied).toEqual(before.objects.tied);
});

test('on the lab bench, masses are in grams, and a new body is as dense as water', () => {
  start();
  loadDocument(labBench());
  draw('box', [
    [0, 1],
    [0.2, 1.1],
  ]);
  const { id } = selected();
  expect(field([id], 'mass')).toMatchObject({ unit: 'g', fallback: expect.closeTo(20 * 10 * 5, 9) });
  field([id], 'mass').onChange(250);
  expect(objects()[id].mass).toBe(0.25);
});

test('a race gives lanes to the racers and not to their track, and gives them back', () => {
  const racers = ['hoop', 'disc', 'sphere'].map((inertiaOf, place) => ball(`r${place}`, [0, 0.5], 0.5, { inertiaOf }));
  start([floor, ...racers, ball('other', [5, 0.5], 0.5, { lane: 2 })]);
  select(['floor', 'r0', 'r1', 'r2']);
  raceCommand.run();
  expect(['floor', 'r0', 'r1', 'r2', 'other'].map((id) => objects()[id].lane)).toEqual([undefined, 1, 3, 4, 2]);
  expect(objects().r0).toMatchObject({ name: 'Hoop', showName: true });
  raceCommand.run();
  expect(objects().r1.lane).toBeUndefined();
});

test('a hoop that is glued brings its inertia, and is a hoop again when it is taken apart', () => {
  start([ball('hoop', [0, 0], 0.5, { inertiaOf: 'hoop', mass: 2 }), ball('hub', [0, 0], 0.1, { mass: 1 })]);
  edit('Glue', (draft) => glueBodies(draft, ['hoop', 'hub']));
  expect(bodyMass(objects().hoop).inertia).toBeCloseTo(2 * 0.5 ** 2 + 0.1 ** 2 / 2, 12);
  edit('Take apart', (draft) => takeApart(draft, ['hoop']));
  expect(objects().hoop.inertiaOf).toBe('hoop');
  expect(objects().hoop.inertia).toBeUndefined();
});

test('what has stuck together goes on together from a moment that is made the start', () => {
  start([ball('putty', [-1, 0.3], 0.2, { sticky: true, velocity: [5, 0] }), box('block', [0, 0])], { gravity: [0, 0] });
  const run = new Run(new Simulation(state().scene)).seconds(0.5);
  edit('Start here', (draft) => void startFromMoment(draft, run.view));
  const again = new Run(new Simulation(state().scene)).seconds(1);
  run.seconds(1);
  for (const name of ['putty.x', 'putty.y', 'block.angle']) expect(again.read(name)).toBeCloseTo(run.read(name), 4);
});
