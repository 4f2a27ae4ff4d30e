import { expect, test } from 'vitest';
import { edit, loadDocument, select } from '../../renderer/editor/document';
import { outlineOf } from '../../renderer/kinds';
import { visibleHandles } from '../../renderer/pointer/handles';
import { tools } from '../../renderer/pointer/tools';
import { parseScene } from '../../src/scene/file';
import { isPinned } from '../../src/scene/layout';
import { filesIn, read } from '../ui/sourceStrings';
import { ball, objects, start, state } from './driver';

const repeated = (list) => list.filter((item, index) => list.indexOf(item) !== index);

test('no two tools share an id or a key', () => {
  expect(repeated(tools.map(({ id }) => id))).toEqual([]);
  expect(repeated(tools.flatMap(({ key }) => key ?? []))).toEqual([]);
});

test('every object of the examples has distinct handles and snapping points that are somewhere', () => {
  let handleCount = 0;
  start();
  for (const file of filesIn('examples', /\.plumb$/)) {
    const scene = parseScene(read(file));
    loadDocument(scene);
    for (const id of scene.order) {
      select([id]);
      const handles = visibleHandles();
      const { centers, corners } = outlineOf(scene.objects[id]);
      const points = [...handles.map(({ point }) => point), ...centers, ...corners];
      expect(points.flat().every(Number.isFinite), `${id} of ${file}`).toBe(true);
      expect(repeated(handles.map((handle) => handle.id)), `${id} of ${file}`).toEqual([]);
      handleCount += handles.length;
    }
  }
  expect(handleCount).toBeGreaterThan(1000);
});

test('a hinge on a rope stays whole when the rope is laid elsewhere', () => {
  start([
    { id: 'cord', kind: 'rope', a: { point: [0, 4] }, b: { point: [2, 4] }, segments: 2 },
    { id: 'pin', kind: 'joint', type: 'hinge', a: { point: [1, 4] }, b: { object: 'cord', at: 0.5 } },
  ]);
  edit('Move an end', (draft) => void (draft.objects.cord.b = { point: [4, 4] }));
  expect(objects().pin.a.point).toEqual([2, 4]);
  expect(isPinned(state().scene, objects().pin)).toBe(true);
});

test('a bead is put on its rail when it is moved, and not when it is only recoloured', () => {
  // prettier-ignore
  start([
    { id: 'wire', kind: 'path', points: [[0, 0], [4, 0]] },
    ball('bead', [1, 1]),
    { id: 'rail', kind: 'joint', type: 'rail', a: { object: 'wire' }, b: { object: 'bead' } },
  ]);
  edit('Colour', ({ objects }) => void (objects.bead.color = objects.wire.color = '#ff0000'));
  expect(objects().bead.position).toEqual([1, 1]);
  edit('Move', (draft) => void (draft.objects.bead.position = [2, 1]));
  expect(objects().bead.position).toEqual([2, 0]);
});
