// The menus from which a plot's curves, points and bars are picked.
import { addObject } from '../../../src/scene/edit';
import type { Population } from '../../../src/scene/kind';
import { type Plot, POPULATION_QUANTITIES } from '../../../src/scene/kinds/plot';
import { objectsOfKind } from '../../../src/scene/scene';
import { columnsOf } from '../../../src/sim/measure/columns';
import { currentScene, edit } from '../../editor/document';
import { objectName } from '../../editor/naming';
import { t } from '../../ui/i18n';
import type { MenuEntry } from '../../ui/Menu';
import { addPlot, sceneQuantityEntries } from '../measure/measuring';

const ADD = { label: 'Add a plot' };

/** One of a plot's lists, with one item in it. */
export type Addition = Partial<Pick<Plot, 'curves' | 'series' | 'populations'>>;

function populationEntries(add: (addition: Addition) => void): MenuEntry[] {
  const scene = currentScene();
  const bodies = objectsOfKind(scene, 'body');
  const tags = new Set(bodies.flatMap(({ tag }) => tag ?? []));
  const sources = [...objectsOfKind(scene, 'emitter'), ...bodies.filter(({ template }) => template)];
  const groups: [string, Partial<Population>][] = [
    [t('All bodies'), {}],
    ...Array.from(tags, (tag): [string, object] => [t('Bodies tagged {{tag}}', { tag }), { tag }]),
    ...sources.map((each): [string, object] => [t('All of {{name}}', { name: objectName(each) }), { source: each.id }]),
  ];
  return groups.map(([label, group]) => ({
    label,
    entries: Object.entries(POPULATION_QUANTITIES).map(([quantity, { label: title }]) => ({
      label: t(title),
      run: () => add({ populations: [{ ...group, quantity: quantity as Population['quantity'] }] }),
    })),
  }));
}

/** A column goes against the first, or the first against the second. */
function columnEntries(add: (addition: Addition) => void): MenuEntry[] {
  const scene = currentScene();
  return [...objectsOfKind(scene, 'dataSet'), ...objectsOfKind(scene, 'table')].flatMap((source) => {
    const names = columnsOf(source, scene)?.map(({ name }) => name) ?? [];
    const entries = names.map((y) => ({
      label: y,
      run: () => add({ series: [{ source: source.id, x: names.find((name) => name !== y) ?? y, y }] }),
    }));
    return entries.length > 0 ? { label: objectName(source), entries } : [];
  });
}

export function additionEntries(isHistogram: boolean, add: (addition: Addition) => void): MenuEntry[] {
  return [
    ...(isHistogram ? populationEntries(add) : []),
    'separator',
    ...columnEntries(add),
    'separator',
    ...sceneQuantityEntries((formula) => add({ curves: [{ formula }] })),
  ];
}

export function newPlotEntries(): MenuEntry[] {
  const make = (fields: Partial<Plot>): void =>
    edit(ADD.label, (draft) => void addObject(draft, { ...fields, kind: 'plot' }));
  return [
    ...additionEntries(false, (addition) => (addition.curves ? addPlot([addition.curves[0].formula]) : make(addition))),
    'separator',
    { label: t('Histogram'), entries: additionEntries(true, (addition) => make({ ...addition, histogram: {} })) },
    { label: t('Empty, for a formula'), run: () => make({}) },
  ];
}
