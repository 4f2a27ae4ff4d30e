import { sliderRange } from '../../src/draw/kinds/variable-slider';
import { addObject, deleteObjects, freshId, insertObjects, newIdProblem } from '../../src/scene/edit';
import { plainScene } from '../../src/scene/edit/draft';
import { formatPath } from '../../src/scene/field-path';
import type { Variable } from '../../src/scene/kinds/variable';
import { createObject, objectsOfKind, type Scene } from '../../src/scene/scene';
import { placeCard } from '../tools/cards';
import { t } from '../ui/i18n';
import type { MenuEntry } from '../ui/Menu';
import type { NumberProps } from '../ui/NumberField';
import { toShown } from '../ui/numbers';
import type { Binding } from './subject';
import { showRefusal, tryEdit, writeValue } from './write';

const LABELS = {
  show: { label: 'Show a slider' },
  hide: { label: 'Remove a slider' },
  make: { label: 'Make a slider' },
};

export function slidersOf(scene: Scene, variable: string): string[] {
  return objectsOfKind(scene, 'variableSlider').flatMap((slider) => (slider.variable === variable ? [slider.id] : []));
}

function addSlider(draft: Scene, id: string): void {
  const variable = draft.objects[id] as Variable;
  const { min, max } = sliderRange(variable);
  Object.assign(variable, { min, max });
  placeCard(draft, { kind: 'variableSlider', variable: id }, `${id}Slider`);
}

export function toggleSlider(scene: Scene, id: string): void {
  const sliders = slidersOf(scene, id);
  if (sliders.length > 0) tryEdit(LABELS.hide.label, (draft) => void deleteObjects(draft, sliders));
  else tryEdit(LABELS.show.label, (draft) => addSlider(draft, id));
}

export function addVariable(draft: Scene): string {
  return addObject(draft, { kind: 'variable', value: 1 }, 'v');
}

/** Gives a numeric field a variable of its own, with a slider on the canvas. Angles are counted in degrees. */
function makeSlider(
  { subject, path, field }: Binding,
  { label, min, above, integer }: NumberProps,
  value: number,
): void {
  const refusal = tryEdit(LABELS.make.label, (draft) => {
    const scene = plainScene(draft);
    const id = newIdProblem(scene, field.key) ? freshId(scene, field.key) : field.key;
    const unit = field.unit === 'rad' ? '°' : field.unit;
    const variable = createObject({ id, kind: 'variable', name: label, value: toShown(value, field.unit), unit });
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
      owner.formulas = { ...owner.formulas, [formatPath(path)]: field.unit === 'rad' ? `rad(${id})` : id };
    });
  });
  showRefusal(refusal);
}

/** What a right click on a number in the inspector offers. */
export function numberFieldEntries(binding: Binding, props: NumberProps): MenuEntry[] {
  const value = props.value ?? props.fallback;
  const [owner] = binding.subject.owners;
  const isVariable = 'kind' in owner && owner.kind === 'variable';
  const disabled = value === undefined || props.formula !== undefined || isVariable;
  return [{ label: t(LABELS.make.label), disabled, run: () => makeSlider(binding, props, value as number) }];
}
