// Which table the dock shows, and the edits that make one and fill it.
import { create } from 'zustand';
import { addObject } from '../../../src/scene/edit';
import { shownByGate } from '../../../src/scene/kinds/photogate';
import { isMeasured } from '../../../src/scene/kinds/plot';
import { MAX_TABLE_COLUMNS, type Table, type TableColumn } from '../../../src/scene/kinds/table';
import { createObject, findObject, objectsOfKind, type Scene } from '../../../src/scene/scene';
import { findQuantity } from '../../../src/sim/measure/quantities';
import { addColumn, type TrialMoment, trialRow } from '../../../src/sim/measure/trials';
import type { TableView } from '../../dom/table/view';
import { currentScene, documentStore, edit } from '../../editor/document';
import { currentReadings } from '../../playback/readings-store';
import { currentFrame } from '../../playback/store';
import { useTraces } from '../../playback/traces';
import { showDockTab } from '../../ui/tabs';

const LABELS = { add: { label: 'Add a table' }, record: { label: 'Record a row' } };

/** The id of the table that was last selected or picked, and its view while the dock shows it. */
export const useTablePanel = create<{ id?: string; view?: TableView }>(() => ({}));

documentStore.subscribe(({ scene, selection }, before) => {
  if (selection !== before.selection && findObject(scene, selection[0], 'table')) {
    useTablePanel.setState({ id: selection[0] });
  }
});

export const shownTables = (scene: Scene): Table[] => objectsOfKind(scene, 'table').filter(({ hidden }) => !hidden);

export function currentTable(scene: Scene): Table | undefined {
  const tables = shownTables(scene);
  return tables.find(({ id }) => id === useTablePanel.getState().id) ?? tables[0];
}

export function trialMoment(): TrialMoment {
  return { time: currentFrame()?.time, readings: currentReadings(), traces: useTraces.getState().live };
}

/** `ball.speed` is called speed. */
export function columnFor(measure: string): TableColumn {
  return { name: (measure.split('.')[1] ?? measure).replaceAll('-', '_'), measure };
}

function apparatusReadings(scene: Scene): string[] {
  return [
    ...objectsOfKind(scene, 'photogate').flatMap((gate) => shownByGate(gate).map((shown) => `${gate.id}.${shown}`)),
    ...objectsOfKind(scene, 'stopwatch').map(({ id }) => `${id}.time`),
    ...objectsOfKind(scene, 'scale').map(({ id }) => `${id}.force`),
  ];
}

/** It starts with what the scene's sliders set, and what its apparatus, meters and plots show. */
export function addTable(): void {
  const scene = currentScene();
  const varied = objectsOfKind(scene, 'variableSlider').map(({ variable }) => variable);
  const shown = [...objectsOfKind(scene, 'meter'), ...objectsOfKind(scene, 'plot').flatMap(({ curves }) => curves)]
    .map(({ formula }) => formula)
    .filter((formula) => isMeasured(formula) && findQuantity(scene, formula));
  const measures = new Set([
    ...(varied.length === 0 && shown.length > 0 ? ['t'] : varied),
    ...apparatusReadings(scene),
    ...shown,
  ]);
  const table = createObject({ id: 'table', kind: 'table' });
  for (const measure of [...measures].slice(0, MAX_TABLE_COLUMNS / 2)) addColumn(table, columnFor(measure));
  edit(LABELS.add.label, (draft) =>
    useTablePanel.setState({ id: addObject(draft, { kind: 'table', columns: table.columns }) }),
  );
  showDockTab('table');
}

export function recordTrial(): void {
  const [scene, { view }] = [currentScene(), useTablePanel.getState()];
  if (view) return view.record();
  const table = currentTable(scene)!;
  const row = trialRow(table, scene, trialMoment());
  edit(LABELS.record.label, (draft) => void findObject(draft, table.id, 'table')?.rows.push(row));
  showDockTab('table');
}
