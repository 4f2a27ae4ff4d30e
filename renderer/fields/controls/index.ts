import { kindOf } from '../../../src/scene/kinds';
import type { Owner } from '../../../src/scene/references';
import { typeAt } from '../binding';
import { type Binding, type Control, inspectedAs } from '../subject';
import { AnchorControl } from './AnchorControl';
import { BooleanControl, ChoiceControl, TextControl } from './basic';
import { BlockControl, VariantControl } from './BlockControl';
import { ColorControl } from './ColorControl';
import { CustomControl } from './CustomControl';
import { FormulaControl } from './FormulaControl';
import { KeyControl } from './KeyControl';
import { LayersControl } from './LayersControl';
import { ListControl } from './ListControl';
import { isVector, NumberControl, VectorControl } from './NumberControl';
import { ReferenceControl } from './ReferenceControl';

/** By the `control` that a field's schema asks for. */
const NAMED_CONTROLS: Record<string, Control | null> = {
  none: null,
  anchor: AnchorControl,
  color: ColorControl,
  layers: LayersControl,
  formula: FormulaControl,
  template: FormulaControl,
  key: KeyControl,
};

function controlOfType(binding: Binding): Control | null {
  const { subject, path, type, field } = binding;
  switch (type.type) {
    case 'number':
      return NumberControl;
    case 'boolean':
      return BooleanControl;
    case 'string':
      return field.reference ? ReferenceControl : TextControl;
    case 'choice': {
      const block = typeAt(subject.owners[0], path.slice(0, -1));
      if (block?.type !== 'variants' || block.key !== path.at(-1))
        return type.options.length > 1 ? ChoiceControl : null;
      return subject.owners.every((owner) => typeAt(owner, path.slice(0, -1)) === block) ? VariantControl : null;
    }
    case 'tuple':
      return isVector(type) ? VectorControl : ListControl;
    case 'list':
      return ListControl;
    case 'block':
    case 'variants':
      return BlockControl;
    case 'either':
      return type.options.some((option) => option.type === 'number') ? NumberControl : TextControl;
    case 'record':
    case 'json':
      return CustomControl;
  }
}

export function chooseControl(binding: Binding): Control | null {
  const { subject, path, type, field } = binding;
  const { controls = {} } = inspectedAs(subject, subject.owners[0]);
  const key = path.join('.');
  const isOwn = (owner: Owner): boolean => inspectedAs(subject, owner).controls?.[key] === controls[key];
  if (Object.hasOwn(controls, key) && subject.owners.every(isOwn)) return controls[key];
  if (subject.owners.every((owner) => 'kind' in owner && kindOf(owner).idleBecause?.(owner, path))) return null;
  // A list's `control` is meant for its items.
  const named =
    field.control && (type.type !== 'list' || field.control === 'none') ? NAMED_CONTROLS[field.control] : undefined;
  return named === undefined ? controlOfType(binding) : named;
}
