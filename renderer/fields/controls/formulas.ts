import { formatPath } from '../../../src/scene/field-path';
import { evaluateFormula, idsInFormula } from '../../../src/scene/formula';
import { tryFormula } from '../../../src/scene/formula/apply';
import { withDecimalPoints } from '../../../src/scene/formula/compile';
import { PlumbError } from '../../../src/scene/message';
import { findObject, hasObject, type Scene } from '../../../src/scene/scene';
import { translateMessage } from '../../ui/i18n';
import type { NumberProps } from '../../ui/NumberField';
import { idOf } from '../binding';
import type { Binding } from '../subject';
import { changeOwners, writeValue } from '../write';
import type { Field } from '../../../src/scene/describe';
import { scaledFormula } from '../../../src/scene/operations/deepen';
import { shownUnitOf } from '../../editor/shown-units';

function variablesIn(scene: Scene, text: string): { unit?: string }[] {
  return idsInFormula(text, (id) => hasObject(scene, id)).flatMap((id) => findObject(scene, id, 'variable') ?? []);
}

const isInUnit = (scene: Scene, text: string, unit: string | undefined): boolean =>
  variablesIn(scene, text).some((variable) => variable.unit === unit);

/** A formula is typed in the unit that is shown, such as degrees or grams, unless its variables are in the file's. */
function toSaved(scene: Scene, typed: string, field: Field): string {
  const shown = shownUnitOf(field, scene.world);
  if (isInUnit(scene, typed, field.unit)) return typed;
  if (field.unit === 'rad') return argumentOf('deg', typed) ?? `rad(${typed})`;
  return shown ? scaledFormula(scene, typed, shown.size) : typed;
}

function toTyped(scene: Scene, saved: string, field: Field): string {
  const shown = shownUnitOf(field, scene.world);
  if (isInUnit(scene, saved, field.unit)) return saved;
  if (field.unit === 'rad') return argumentOf('rad', saved) ?? `deg(${saved})`;
  return shown ? scaledFormula(scene, saved, 1 / shown.size) : saved;
}

/** The x of `name(x)`, if that is the whole formula. */
function argumentOf(name: string, formula: string): string | undefined {
  if (!formula.startsWith(`${name}(`) || !formula.endsWith(')')) return undefined;
  const inner = formula.slice(name.length + 1, -1);
  let depth = 0;
  for (const character of inner) {
    depth += Number(character === '(') - Number(character === ')');
    if (depth < 0) return undefined;
  }
  return inner;
}

function givesNumber(text: string): boolean {
  try {
    evaluateFormula(text);
    return true;
  } catch {
    return false;
  }
}

function problemOf({ subject, path }: Binding, formula: string): string | undefined {
  try {
    tryFormula(subject.scene, idOf(subject.owners[0]), formatPath(path), formula);
    return undefined;
  } catch (error) {
    if (error instanceof PlumbError) return translateMessage(error.problem);
    throw error;
  }
}

/** Lets a number box take a formula of the scene's variables, which then keeps the number up to date. */
export function formulaProps(binding: Binding, formula: string | undefined): Partial<NumberProps> {
  const { subject, path, field } = binding;
  const { scene } = subject;
  const key = formatPath(path);
  const store = (saved: string): string | undefined =>
    changeOwners(subject, field.label, (owner, draft) => {
      // Any number will do to make the place that the formula is tried in.
      writeValue(owner, path, 1, binding.subject);
      writeValue(owner, path, tryFormula(draft, idOf(owner), key, saved), binding.subject);
      owner.formulas = { ...owner.formulas, [key]: saved };
    });
  return {
    formula: formula && toTyped(scene, formula, field),
    formulaProblem: formula && problemOf(binding, formula),
    onFormula(typed) {
      // An unknown name is tried as a formula too, so that the nearest variables are suggested.
      const isConstant = variablesIn(scene, typed).length === 0 && givesNumber(typed);
      return isConstant ? undefined : { refusal: store(toSaved(scene, withDecimalPoints(typed), field)) };
    },
  };
}
