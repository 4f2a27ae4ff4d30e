import { valueAt } from '../../../../src/scene/field-path';
import { FormulaControl } from './FormulaControl';
import { ImageControl, SpriteControl } from './ImageControl';
import { KeyControl } from './KeyControl';
import { type Binding, kindOf, MIXED, shared, typeAt } from '../binding';
import type { Control } from '../Fields';
import { AnchorControl } from './AnchorControl';
import { BooleanControl, ChoiceControl, TextControl } from './basic';
import { BlockControl, VariantControl } from './BlockControl';
import { ColorControl } from './ColorControl';
import { CustomControl } from './CustomControl';
import { IntegratorControl } from './IntegratorControl';
import { LayersControl } from './LayersControl';
import { ListControl } from './ListControl';
import { MaterialControl } from './MaterialControl';
import { isVector, NumberControl, VectorControl } from './NumberControl';
import { ReferenceControl } from './ReferenceControl';
import { ShapesControl } from './ShapesControl';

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

/** By kind and path, such as `body.sprite.image` or `world.camera`. Null hides the field. */
const FIELD_CONTROLS: Record<string, Control | null> = {
  'body.shapes': ShapesControl,
  'body.density': MaterialControl,
  'body.sprite': SpriteControl,
  'body.sprite.image': ImageControl,
  'world.background.image': ImageControl,
  'world.integrator': IntegratorControl,
  'pair.color': null,
  'rule.color': null,
  'image.color': null,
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

/** A static body never moves, so what only shapes motion is noise in its inspector. */
const MOTION_FIELDS = ['velocity', 'angularVelocity'];

export function chooseControl(binding: Binding): Control | null {
  const { subject, path, type, field } = binding;
  const key = [kindOf(subject.owners[0]), ...path].join('.');
  if (Object.hasOwn(FIELD_CONTROLS, key) && shared(subject, kindOf) !== MIXED) return FIELD_CONTROLS[key];
  if (
    path.length === 1 &&
    MOTION_FIELDS.includes(field.key) &&
    subject.owners.every((owner) => valueAt(owner, ['motion']) === 'static')
  )
    return null;
  // A list's `control` is meant for its items.
  const named =
    field.control && (type.type !== 'list' || field.control === 'none') ? NAMED_CONTROLS[field.control] : undefined;
  return named === undefined ? controlOfType(binding) : named;
}
