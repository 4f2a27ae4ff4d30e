import { sliderRange } from '../../src/draw/kinds/variable-slider';
import { freshId, insertObjects, newIdProblem } from '../../src/scene/edit';
import { plainScene } from '../../src/scene/edit/draft';
import { formatPath, valueAt } from '../../src/scene/field-path';
import { ownerOf } from '../../src/scene/formula/apply';
import type { Variable } from '../../src/scene/kinds/variable';
import { scaledFormula } from '../../src/scene/operations/deepen';
import { createObject, type Scene } from '../../src/scene/scene';
import { inShownUnit, shownUnitOf } from '../editor/shown-units';
import { placeCard } from '../tools/cards';
import { t } from '../ui/i18n';
import type { MenuEntry } from '../ui/Menu';
import type { NumberProps } from '../ui/NumberField';
import { toShown } from '../ui/numbers';
import { idOf } from './binding';
import { fallbackAt } from './fallbacks';
import type { Binding } from './subject';
import { showRefusal, tryEdit, writeValue } from './write';

export function addSlider(draft: Scene, id: string): void {
  const variable = draft.objects[id] as Variable;
  const { min, max } = sliderRange(variable);
  Object.assign(variable, { min, max });
  placeCard(draft, { kind: 'variableSlider', variable: id }, `${id}Slider`);
}

/** Gives a numeric field a variable of its own, with a slider on the canvas. It counts in the unit that is shown. */
function makeSlider(
  { subject, path, field }: Binding,
  { label, min, above, integer }: NumberProps,
  value: number,
): void {
  const refusal = tryEdit('Make a slider', (draft) => {
    const scene = plainScene(draft);
    const id = newIdProblem(scene, field.key) ? freshId(scene, field.key) : field.key;
    const shown = shownUnitOf(field, scene.world);
    const unit = field.unit === 'rad' ? '°' : (shown?.unit ?? field.unit);
    const start = shown ? inShownUnit(value, shown) : toShown(value, field.unit);
    const formula = shown ? scaledFormula(scene, id, shown.size) : field.unit === 'rad' ? `rad(${id})` : id;
    const variable = createObject({ id, kind: 'variable', name: label, value: start, unit });
    const range = sliderRange(variable);
    if (integer) variable.step = 1;
    variable.min = Math.max(
      range.min,
      min ?? -Infinity,
      above === undefined ? -Infinity : above + (integer ? 1 : range.step),
    );
    variable.max = range.max;
    insertObjects(draft, [variable]);
    addSlider(draft, id);
    subject.change(draft, (owner) => {
      writeValue(owner, path, value, subject);
      owner.formulas = { ...owner.formulas, [formatPath(path)]: formula };
    });
  });
  showRefusal(refusal);
}

/** What a right click on a number in the inspector offers. */
export function numberFieldEntries(binding: Binding, props: NumberProps): MenuEntry[] {
  const { scene, owners } = binding.subject;
  const [owner] = owners;
  const fallback = props.fallback === undefined ? undefined : fallbackAt(owner, binding.path, binding.subject);
  // The box may show where a run has got to, and a slider is for the design.
  const value = props.value === undefined ? fallback : valueAt(ownerOf(scene, idOf(owner)), binding.path);
  const isVariable = 'kind' in owner && owner.kind === 'variable';
  const disabled = value === undefined || props.formula !== undefined || isVariable;
  return [{ label: t('Make a slider'), disabled, run: () => makeSlider(binding, props, value as number) }];
}
