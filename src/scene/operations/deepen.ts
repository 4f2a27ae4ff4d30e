// A scene that is given another depth is still made of the same stuff. So what is in kg/m³ or Pa stays, and what a file
// keeps of it grows with the depth, as do the masses that come from densities. A typed mass stays.
import { tidy } from '../../math/tidy';
import { describeAt, type Field, fieldsOf } from '../describe';
import { type FieldPath, formatPath, parsePath, setValueAt, valueAt } from '../field-path';
import { combine } from '../formula/sums';
import type { SceneObject } from '../kinds';
import { ownerType } from '../references';
import { changesField } from '../kinds/rule/actions';
import { hasObject, type Scene } from '../scene';
import { readSum, writeSum } from './carry-formulas';

/** A formula that gives `factor` times as much. One that has a mistake is left as it was typed. */
export function scaledFormula(scene: Scene, text: string, factor: number): string {
  const sum = readSum(scene, text);
  return sum ? writeSum(scene, combine([factor, sum]), text) : text;
}

/** A skin's tension is that of its whole width, which is the depth. */
const growsWithDepth = (field: Field | undefined): boolean =>
  field?.byDepth !== undefined || field?.key === 'skinStiffness';

const fieldAt = (object: SceneObject, path: FieldPath): Field | undefined =>
  describeAt(ownerType(object), object, path)?.field;

function growingPaths(object: SceneObject): FieldPath[] {
  const own = fieldsOf(ownerType(object), object).filter(growsWithDepth);
  const shapes = object.kind === 'body' ? object.shapes : [];
  return [...own.map(({ key }) => [key]), ...shapes.map((_, index) => ['shapes', index, 'density'])];
}

/** `scene` is the draft as it stands, and `factor` its new depth over its old one. */
export function deepen(draft: Scene, scene: Scene, factor: number): void {
  for (const id of scene.order) {
    const object = scene.objects[id];
    for (const path of growingPaths(object)) {
      const [value, formula] = [valueAt(object, path), object.formulas?.[formatPath(path)]];
      if (typeof value === 'number') setValueAt(draft.objects[id], path, tidy(value * factor));
      if (formula) draft.objects[id].formulas![formatPath(path)] = scaledFormula(scene, formula, factor);
    }
    if (object.kind !== 'rule') continue;
    object.do.forEach((action, index) => {
      if (!changesField(action) || !action.object || !hasObject(scene, action.object)) return;
      if (growsWithDepth(fieldAt(scene.objects[action.object], parsePath(action.field))))
        setValueAt(draft.objects[id], ['do', index, 'value'], scaledFormula(scene, action.value, factor));
    });
  }
}
