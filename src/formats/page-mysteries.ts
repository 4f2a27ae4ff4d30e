// A page shows what can be measured of a mystery value, and never the value or what is merely worked out from it.
import { changingVariables } from '../scene/formula/changing';
import { namesInFormula, splitTemplate } from '../scene/formula/names';
import { derivedVariables } from '../scene/formula/variables';
import type { SceneObject } from '../scene/kinds';
import { findObject, hasObject, objectsOfKind, type Scene } from '../scene/scene';

/** The quantities of a body or a centre of mass that only repeat what was typed, and the fields that they come from. */
const OF_MASS = ['mass', 'inertia'];
const SETS_MASS = /(^|\.)(mass|density|inertia)$/;

/** Gives a test for formulas: true of one that depends on a mystery, and on nothing that a run does. */
function disclosureTest(scene: Scene): (formula: string) => boolean {
  const mysteries = new Set(objectsOfKind(scene, 'variable').flatMap(({ id, mystery }) => (mystery ? id : [])));
  const changing = changingVariables(scene);
  const isOfMass = (name: string): boolean => OF_MASS.includes(name.split('.')[1]);
  const isMystery = (name: string): boolean => {
    const [id] = name.split('.');
    const owners = isOfMass(name) ? (findObject(scene, id, 'centerOfMass')?.members ?? [id]) : [];
    const formulas = owners.flatMap((owner) =>
      Object.entries(hasObject(scene, owner) ? (scene.objects[owner].formulas ?? {}) : {}),
    );
    return mysteries.has(name) || formulas.some(([key, formula]) => SETS_MASS.test(key) && discloses(formula));
  };
  const isMeasured = (name: string): boolean =>
    !isMystery(name) && (name === 't' || changing.has(name) || (name.includes('.') && !isOfMass(name)));
  function discloses(formula: string): boolean {
    const names = namesInFormula(formula, (id) => hasObject(scene, id));
    return names.some(isMystery) && !names.some(isMeasured);
  }
  for (const { id, formulas } of derivedVariables(scene).ordered) if (discloses(formulas!.value)) mysteries.add(id);
  return discloses;
}

/** Gives a function that changes a copy of an object so that it shows no mystery. */
export function mysteryMask(scene: Scene): (object: SceneObject) => void {
  const discloses = disclosureTest(scene);
  const shown = (piece: string, place: number): string =>
    place % 2 === 0 ? piece : discloses(piece) ? '?' : `{${piece}}`;
  const masked = (text: string): string => splitTemplate(text).map(shown).join('');
  return (object) => {
    switch (object.kind) {
      case 'variable':
        object.mystery = discloses(object.id);
        return void (object.onScreen &&= !object.mystery);
      case 'variableSlider':
        return void (object.hidden ||= discloses(object.variable));
      case 'meter':
        return void (object.hidden ||= discloses(object.formula));
      case 'plot':
        object.hidden ||= discloses(object.against);
        return void (object.curves = object.curves.filter(({ formula }) => !discloses(formula)));
      case 'table':
        return object.columns.forEach((column, index) => {
          if (!discloses(column.measure ?? '')) return;
          delete column.measure;
          for (const row of object.rows) row[index] = null;
        });
      case 'note':
        return void (object.text = masked(object.text));
      case 'body':
        return void (object.label && (object.label.text = masked(object.label.text)));
    }
  };
}
