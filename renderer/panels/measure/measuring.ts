// The edits that add instruments, and the menus that offer them.
import { addObject } from '../../../src/scene/edit';
import { objectsOfKind } from '../../../src/scene/scene';
import { quantitiesOf } from '../../../src/sim/measure/quantities';
import { currentScene, currentSelection, edit } from '../../editor/document';
import { objectName } from '../../editor/naming';
import { isWorthMeasuring } from '../../kinds/meter';
import { placeCard } from '../../tools/cards';
import { t } from '../../ui/i18n';
import type { MenuEntry } from '../../ui/Menu';
import { showDockTab } from '../../ui/tabs';
import { forceEntries } from './force-menus';

const LABELS = { plot: { label: 'Add a plot' }, meter: { label: 'Add a meter' } };
const MAX_LISTED_OBJECTS = 20;

export function addMeters(formulas: readonly string[]): void {
  edit(LABELS.meter.label, (draft) => formulas.forEach((formula) => placeCard(draft, { kind: 'meter', formula })));
}

/** Shows a plot of these, making it unless there is one already. */
export function addPlot(formulas: readonly string[], against = 't'): void {
  const isSame = objectsOfKind(currentScene(), 'plot').some(
    (plot) => plot.against === against && plot.curves.map(({ formula }) => formula).join() === formulas.join(),
  );
  const curves = formulas.map((formula) => ({ formula }));
  if (!isSame) edit(LABELS.plot.label, (draft) => void addObject(draft, { kind: 'plot', curves, against }));
  showDockTab('plots');
}

/** The selected objects, or the world when nothing is selected. */
export function measuredIds(): readonly string[] {
  return currentSelection().length > 0 ? currentSelection().slice(0, MAX_LISTED_OBJECTS) : ['world'];
}

/** `id.name` for each of the objects that has such a quantity. */
export function formulasFor(ids: readonly string[], name: string): string[] {
  const has = (id: string): boolean => quantitiesOf(currentScene(), id).some((quantity) => quantity.name === name);
  return ids.filter(has).map((id) => `${id}.${name}`);
}

export function quantityEntries(
  ids: readonly string[],
  choose: (formulas: string[]) => void,
  takesSeveral = true,
): MenuEntry[] {
  const own = quantitiesOf(currentScene(), ids[0]).map(({ name, label }) => ({
    label: t(label),
    shortcut: name,
    run: () => choose(formulasFor(ids, name)),
  }));
  return [...forceEntries(ids, choose, takesSeveral), ...own];
}

/** The selected objects first, then others that can be measured, as many as a menu can hold. */
export function listedObjects(isWanted: (id: string) => boolean): { id: string; label: string }[] {
  const scene = currentScene();
  const ids = [...new Set([...currentSelection(), ...scene.order])].filter(isWanted).slice(0, MAX_LISTED_OBJECTS);
  return [{ id: 'world', label: t('World') }, ...ids.map((id) => ({ id, label: objectName(scene.objects[id]) }))];
}

/** A submenu of quantities for the world and for each object. */
export function sceneQuantityEntries(choose: (formula: string) => void): MenuEntry[] {
  const scene = currentScene();
  return listedObjects((id) => isWorthMeasuring(scene.objects[id])).map(({ id, label }) => ({
    label,
    entries: quantityEntries([id], ([formula]) => choose(formula), false),
  }));
}
