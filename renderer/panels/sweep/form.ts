import { useStore } from 'zustand';
import { fieldsOf, type ValueType } from '../../../src/scene/describe';
import { addObject } from '../../../src/scene/edit';
import { plainScene } from '../../../src/scene/edit/draft';
import { type FieldPath, formatPath, parsePath, valueAt } from '../../../src/scene/field-path';
import { ownerOf } from '../../../src/scene/formula/apply';
import { isInstrument } from '../../../src/scene/instruments';
import { type SavedVariation, type Sweep, variedName } from '../../../src/scene/kinds/sweep';
import { ownerType } from '../../../src/scene/references';
import { createObject, findObject, hasObject, objectsOfKind, type Scene, sendable } from '../../../src/scene/scene';
import type { SweepPlan, Variation } from '../../../src/sim/experiments/sweep-plan';
import { splitList } from '../../../src/sim/measure/measures';
import { currentScene, documentStore } from '../../editor/document';
import { fallbackAt } from '../../fields/fallbacks';
import { editGesture, showRefusal, tryEdit } from '../../fields/write';
import { subjectOf } from '../../kinds';
import { t } from '../../ui/i18n';
import type { MenuEntry } from '../../ui/Menu';
import { listedObjects } from '../measure/measuring';

const BLANK = createObject({ id: 'sweep', kind: 'sweep' });
const CHANGE = { label: 'Set up the sweep' };

export const [NEW_VARIATION] = BLANK.variations;

/** The scene has no sweep until the form is first changed. */
export const sweepIn = (scene: Scene): Sweep => objectsOfKind(scene, 'sweep')[0] ?? BLANK;

export const useSweepForm = (): Sweep => useStore(documentStore, ({ scene }) => sweepIn(scene));

export const scrubbingSweep = editGesture(CHANGE.label);

export function changeSweep(apply: (draft: Sweep) => unknown): void {
  showRefusal(
    tryEdit(CHANGE.label, (draft) => {
      const sweep = sweepIn(plainScene(draft));
      apply(draft.objects[sweep === BLANK ? addObject(draft, { kind: 'sweep' }) : sweep.id] as Sweep);
    }),
  );
}

/** Makes a variation that of the field with this name, over a range that suits it. */
export function vary(variation: SavedVariation, name: string): void {
  const [first, ...path] = parsePath(name);
  Object.assign(variation, { object: String(first), field: formatPath(path) }, rangeAround(currentScene(), name));
  if (first === 'world') delete variation.object;
}

export function sweepPlan(scene: Scene): SweepPlan {
  const { variations, time, measures, until } = sweepIn(scene);
  return {
    scene: sendable(scene),
    variations: variations.map((saved) => ({
      field: variedName(saved),
      from: saved.from,
      to: saved.to,
      count: saved.count,
    })),
    time,
    measures: splitList(measures),
    until: until || undefined,
  };
}

/** From half to one and a half times what the field now holds. */
export function rangeAround(scene: Scene, field: string): Partial<Pick<Variation, 'from' | 'to'>> {
  const [first, ...rest] = parsePath(field);
  const id = String(first);
  if (id !== 'world' && !hasObject(scene, id)) return {};
  const variable = findObject(scene, id, 'variable');
  if (variable?.min !== undefined && variable.max !== undefined) return { from: variable.min, to: variable.max };
  const path = variable && rest.length === 0 ? ['value'] : rest;
  const owner = ownerOf(scene, id);
  const value = valueAt(owner, path) ?? fallbackAt(owner, path, subjectOf(scene, []));
  if (typeof value !== 'number' || value === 0) return { from: 0, to: 1 };
  return { from: Number((value / 2).toPrecision(3)), to: Number((1.5 * value).toPrecision(3)) };
}

function numericFields(
  type: ValueType,
  value: unknown,
  path: FieldPath,
  title: string,
): { path: FieldPath; label: string }[] {
  if (type.type === 'number') return [{ path, label: title }];
  if (type.type === 'tuple' && type.items.length === 2 && type.items[0].type === 'number') {
    return ['x', 'y'].map((axis, index) => ({ path: [...path, index], label: `${title} ${axis}` }));
  }
  const isSingle = type.type === 'list' && Array.isArray(value) && value.length === 1;
  if (isSingle) return numericFields(type.item, value[0], [...path, 0], title);
  const basic =
    value === undefined
      ? []
      : fieldsOf(type, value).filter((field) => !field.control && (!field.section || field.key === 'timeStep'));
  return basic.flatMap((field) =>
    numericFields(field.value, valueAt(value, [field.key]), [...path, field.key], t(field.label)),
  );
}

/** The variables, and the basic numeric fields of the world and of each object. Any other can be typed. */
export function fieldEntries(choose: (field: string) => void): MenuEntry[] {
  const scene = currentScene();
  const variables = objectsOfKind(scene, 'variable').map(({ id }) => ({ label: id, run: () => choose(id) }));
  const owners = listedObjects((id) => scene.objects[id].kind !== 'variable' && !isInstrument(scene.objects[id]));
  const submenus = owners.map(({ id, label }) => {
    const owner = ownerOf(scene, id);
    const fields = numericFields(ownerType(owner), owner, [id], '');
    return {
      label,
      entries: fields.map((field) => ({ label: field.label, run: () => choose(formatPath(field.path)) })),
    };
  });
  return [...variables, 'separator', ...submenus.filter(({ entries }) => entries.length > 0)];
}
