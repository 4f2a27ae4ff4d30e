import { DEFAULT_DEPTH, timesDepth } from '../../src/scene/depth';
import type { BlockType, Field, ValueType, VariantsType } from '../../src/scene/describe';
import { cloneData, type Container, sameData } from '../../src/scene/field-path';
import { message, PlumbError } from '../../src/scene/message';
import { optionTitle } from '../../src/scene/option-titles';
import type { Scene } from '../../src/scene/scene';
import { userDataOf } from '../../src/scene/user-data';
import { t } from '../ui/i18n';

function firstTarget(scene: Scene, kinds: readonly string[]): string {
  const id = scene.order.findLast((candidate) => kinds.includes(scene.objects[candidate].kind));
  if (id !== undefined) return id;
  throw new PlumbError(message('Add one of these to the scene first: {{kind}}.', { kind: t(optionTitle(kinds[0])) }));
}

function initialBlock(scene: Scene, { fields }: BlockType, kept: Container = {}): Container {
  const entries = fields.flatMap((field): [string, unknown][] => {
    if (kept[field.key] !== undefined) return [[field.key, cloneData(kept[field.key])]];
    if (field.optional) return [];
    if (field.byDepth && field.makeDefault)
      return [[field.key, timesDepth((field.makeDefault() as number) / DEFAULT_DEPTH, scene.world)]];
    return [[field.key, field.makeDefault ? field.makeDefault() : initialValue(scene, field.value, field)]];
  });
  return Object.fromEntries(entries);
}

/** A valid value to start from, for something that the user has just switched on or added. */
export function initialValue(scene: Scene, type: ValueType, field: Field): unknown {
  switch (type.type) {
    case 'number':
      return type.aboveMin ? (type.min ?? 0) + 1 : Math.max(0, type.min ?? 0);
    case 'boolean':
      return false;
    case 'string':
      if (field.reference) return firstTarget(scene, field.reference.kinds);
      return field.control === 'formula' ? '0' : 'a'.repeat(type.min ?? 0);
    case 'choice':
      return type.options[0];
    case 'tuple':
      return type.items.map((item) => initialValue(scene, item, field));
    case 'list':
      return Array.from({ length: type.min ?? 0 }, () => initialValue(scene, type.item, field));
    case 'either':
      return initialValue(scene, type.options[0], field);
    case 'block':
      return initialBlock(scene, type);
    case 'variants':
      return initialBlock(scene, [...type.variants.values()][0]);
    case 'record':
      return {};
    case 'json':
      return '';
  }
}

/** The value as another variant, keeping each field that means the same in both. */
export function asVariant(scene: Scene, type: VariantsType, value: Container, name: string): Container {
  const from = type.variants.get(String(value[type.key]))!;
  const to = type.variants.get(name)!;
  const meansTheSame = (field: Field): boolean =>
    from.fields.some((old) => old.key === field.key && old.unit === field.unit && sameData(old.value, field.value));
  const kept = Object.fromEntries(to.fields.filter(meansTheSame).map(({ key }) => [key, value[key]]));
  return { ...initialBlock(scene, to, { ...kept, [type.key]: name }), ...cloneData(userDataOf(value)) };
}
