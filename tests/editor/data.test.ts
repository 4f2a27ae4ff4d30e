import { afterEach, expect, test } from 'vitest';
import { currentScene, edit, loadDocument, undo } from '../../renderer/editor/document';
import { showData, unitMismatches } from '../../renderer/kinds/data-set/showing';
import { usePresenting } from '../../renderer/ui/tabs';
import { checkScene } from '../../src/scene/checks';
import { deleteObjects } from '../../src/scene/edit';
import { createScene } from '../../src/scene/scene';
import { renameColumn } from '../../src/sim/measure/trials';

const columns = [
  { name: 't', unit: 'ms', values: '0,1' },
  { name: 'F', unit: 'N', values: '2,x' },
];

function load() {
  loadDocument(
    createScene([
      { id: 'ball', kind: 'body' },
      { id: 'data', kind: 'dataSet', columns },
      { id: 'trials', kind: 'table', columns: [{ name: 'L' }, { name: 'T' }] },
      { id: 'graph', kind: 'plot', curves: [{ formula: 'ball.x' }], series: [{ source: 'trials', x: 'L', y: 'T' }] },
    ]),
  );
  return currentScene();
}

afterEach(() => usePresenting.setState(false, true));

test('a plot follows the name of a column, and loses the points of deleted data until that is undone', () => {
  const scene = load();
  edit('Rename', (draft) => renameColumn(draft.objects.trials, 1, 'period'));
  edit('Show', (draft) => void showData(draft, scene.objects.data, scene, scene.objects.graph));
  edit('Delete', (draft) => void deleteObjects(draft, ['data']));
  expect(currentScene().objects.graph.series).toEqual([{ source: 'trials', x: 'L', y: 'period' }]);
  undo();
  expect(currentScene().objects.graph.series[1]).toEqual({ source: 'data', x: 't', y: 'F' });
});

test('a unit that does not suit the plot, and a damaged value in a scene, are told', () => {
  const scene = load();
  const told = unitMismatches(scene.objects.data, { x: 't', y: 'F' }, scene.objects.graph, scene);
  expect(told).toMatchObject([{ text: expect.stringContaining('F is in N, which cannot be converted to m') }]);
  expect(checkScene(scene)).toMatchObject([{ severity: 'warning', text: expect.stringContaining('row 2 of F') }]);
});

test('a presentation can record rows, and cannot change the columns', () => {
  load();
  usePresenting.setState(true, true);
  edit('Record', (draft) => void draft.objects.trials.rows.push([1, 2]));
  expect(() => edit('Rename', (draft) => renameColumn(draft.objects.trials, 0, 'x'))).toThrow('Stop presenting');
  expect(currentScene().objects.trials.rows).toEqual([[1, 2]]);
});
