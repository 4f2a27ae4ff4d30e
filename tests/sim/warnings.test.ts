import { describe, expect, test } from 'vitest';
import { SOLVER } from '../../src/physics/api/internals';
import { createScene } from '../../src/scene/scene';
import { findingsOfTrialRun } from '../../src/sim/measure/mistakes';
import { ball, box, overSeeds, rule, Run } from './systems/support';

const joint = (id, type, point, object, more = {}) => ({
  id,
  kind: 'joint',
  type,
  a: { point },
  b: { object },
  ...more,
});
/** A body between two rods that are together too short by `gap`. */
const taut = (name, length, gap, y = 0) => [
  ball(name, [length, y], length / 10),
  joint(`${name}1`, 'rod', [0, y], name, { length }),
  joint(`${name}2`, 'rod', [2 * length + gap, y], name, { length }),
];
const warningsOf = (objects, seconds = 0.5) => Run.of(objects).seconds(seconds).simulation.warnings();

describe('contradictory joints', () => {
  test('are named together, from the start and at any size, with their share of the gap', () => {
    overSeeds(6, (between) => {
      const length = 10 ** between(-2, 2);
      const gap = length * 10 ** between(-2.8, -0.5);
      for (const seconds of [0, 0.5]) {
        const [warning, ...others] = warningsOf(taut('b', length, gap), seconds);
        const [number, unit] = warning.values.amount.split(' ');
        expect(others).toEqual([]);
        expect(warning.values.ids.split(', ').sort()).toEqual(['b1', 'b2']);
        expect(warning.objectId).toBe(warning.values.id);
        expect((number * (unit === 'mm' ? 0.001 : 1)) / gap).toBeGreaterThan(0.45);
        expect((number * (unit === 'mm' ? 0.001 : 1)) / gap).toBeLessThan(0.7);
      }
    });
  });

  test('are not 1.414 typed for √2, nor joints that only start apart', () => {
    const square = [
      ball('b', [1, 1], 0.1),
      joint('side1', 'rod', [1, 0], 'b'),
      joint('side2', 'rod', [0, 1], 'b'),
      joint('diagonal', 'rod', [0, 0], 'b', { length: 1.414 }),
    ];
    expect(warningsOf(square)).toEqual([]);
    expect(warningsOf([ball('b', [5, 0], 0.1), joint('rod', 'rod', [0, 0], 'b', { length: 1 })])).toEqual([]);
  });

  test('are not joints that a rule has pulled apart, at any step', () => {
    const jump = { type: 'set-field', object: 'b', field: 'position.1', value: '-3' };
    const rods = [1, 1.0001].map((length, place) => joint(`rod${place}`, 'rod', [0, 0], 'b', { length }));
    const run = Run.of([ball('b', [0, -1], 0.1), ...rods, rule('r', { type: 'timer', seconds: 0.3 }, [jump])]);
    run.seconds(1, () => expect(run.simulation.warnings()).toEqual([]));
  });

  test('include hinges that are farther apart than their plank is long', () => {
    const hinges = [-1, 1].map((side) =>
      joint(`end${side + 1}`, 'hinge', [1.05 * side, 0], 'plank', { b: { object: 'plank', point: [side, 0] } }),
    );
    const [{ values }] = warningsOf([box('plank', [0, 0], 2, 0.1), ...hinges]);
    expect(values.ids.split(', ').sort()).toEqual(['end0', 'end2']);
    expect(values.amount).toBe('50 mm');
  });

  test('name a rope that is too short, and not its links', () => {
    const rope = { id: 'line', kind: 'rope', a: { point: [0, 0] }, b: { point: [3, 0] }, length: 2 };
    expect(warningsOf([rope])).toMatchObject([{ objectId: 'line', values: { amount: '1 m' } }]);
  });

  test('make one warning for each mechanism, and three at most', () => {
    const many = (count) => Array.from({ length: count }, (_, place) => taut(`m${place}_`, 1, 0.2, place)).flat();
    expect(warningsOf(many(2))).toHaveLength(2);
    expect(warningsOf(many(9))).toHaveLength(3);
  });

  test('end with an edit that mends them or the removal of their body, and return with a rewind', () => {
    const remove = rule('r', { type: 'timer', seconds: 0.5 }, [{ type: 'remove', body: 'b' }]);
    const run = Run.of([...taut('b', 1, 0.2), remove]).seconds(0.2);
    const { simulation } = run;
    const [snapshot, warnings] = [simulation.snapshot(), simulation.warnings()];
    const mended = new Run(simulation.continueAs(createScene(taut('b', 1, -0.2))));
    expect(mended.seconds(2).simulation.warnings()).toEqual([]);
    expect(run.seconds(0.5).simulation.warnings()).toEqual([]);
    simulation.restore(snapshot);
    expect(simulation.warnings()).toEqual(warnings);
  });

  test('are among the design’s problems', () => {
    expect(findingsOfTrialRun(createScene(taut('b', 1, 0.2)))).toMatchObject([{ severity: 'warning' }]);
  });
});

test('a solve that stays unconverged names the objects that have waited longest, each once', () => {
  const rope = { id: 'line', kind: 'rope', a: { point: [0, 5] }, b: { point: [3, 5] }, length: 4 };
  const { simulation } = Run.of([rope, ball('late', [0, 0], 0.1), ball('brief', [1, 0], 0.1)]).seconds(1);
  const { engine, owners } = simulation.assembly;
  const seconds = { line: 0.8, late: 0.6, brief: 0.2 };
  owners.bodies.forEach((id, body) => (engine[SOLVER].bodies.unsolvedFor[body] = seconds[id]));
  expect(simulation.warnings()).toMatchObject([{ objectId: 'line', values: { ids: 'line, late', time: 0.2 } }]);
});
