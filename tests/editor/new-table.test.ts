import { expect, test } from 'vitest';
import { edit } from '../../renderer/editor/document';
import { addTable } from '../../renderer/panels/table/tables';
import { addObject } from '../../src/scene/edit';
import { objectsOfKind } from '../../src/scene/scene';
import { start, state } from './driver';

test('a new table starts with what the sliders set and the apparatus shows', () => {
  start();
  edit('Build', (draft) => {
    addObject(draft, { kind: 'variable' });
    addObject(draft, { kind: 'variableSlider', variable: 'variable1' });
    addObject(draft, { kind: 'photogate' });
    addObject(draft, { kind: 'stopwatch' });
  });
  addTable();
  const [{ columns }] = objectsOfKind(state().scene, 'table');
  expect(columns.map(({ measure }) => measure)).toEqual([
    'variable1',
    'photogate1.duration',
    'photogate1.speed',
    'stopwatch1.time',
  ]);
});
