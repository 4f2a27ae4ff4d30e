import { expect, test } from 'vitest';
import { rankingRows } from '../../../src/draw/kinds/ranking';
import { ball, box, rule, Run, WEIGHTLESS } from './support';

const marble = (id, lane, speed) => ball(id, [0, lane], 0.1, { tag: 'marble', velocity: [speed, 0] });
const line = box('line', [5.2, 0], 0.2, 10, { motion: 'static', sensor: true });
const rows = (run) => rankingRows(run.scene.objects.race, { scene: run.scene, frame: run.view });
const names = (run) => rows(run).map(({ name }) => name);

test('bodies that arrive within one step are ranked by their true times', () => {
  const race = { id: 'race', kind: 'ranking', tag: 'marble', finish: 'line' };
  const run = Run.of([marble('red', 0, 4.91), marble('blue', 1, 4.93), marble('slow', 2, 1), line, race], WEIGHTLESS);
  const start = run.simulation.snapshot();
  run.seconds(2);
  expect(rows(run).map(({ rank, name, result }) => [rank, name, result])).toEqual([
    ['1', 'blue', '1.01 s'],
    ['2', 'red', '1.02 s'],
    ['', 'slow', ''],
  ]);
  expect(run.read('race.time')).toBeCloseTo(5 / 4.93, 6);
  expect([run.read('race.finished'), run.read('race.remaining')]).toEqual([2, 1]);
  expect(run.simulation.assembly.objects.get('race').winner()).toBe('blue');
  run.simulation.restore(start);
  expect(run.read('race.finished')).toBe(0);
});

test('a formula ranks those that are still racing, below one that a rule has finished and removed', () => {
  const retire = rule('out', { type: 'timer', seconds: 1, repeat: false }, [
    { type: 'finish', body: 'a' },
    { type: 'remove', body: 'a' },
  ]);
  const race = { id: 'race', kind: 'ranking', by: 'it.x' };
  const run = Run.of([marble('a', 0, 1), marble('b', 1, 2), marble('c', 2, 3), retire, race], WEIGHTLESS);
  expect(names(run.seconds(0.5))).toEqual(['c', 'b', 'a']);
  expect(names(run.seconds(1))).toEqual(['a', 'c', 'b']);
});
