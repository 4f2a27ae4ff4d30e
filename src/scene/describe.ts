import type { z } from 'zod';
import { type FieldInfo, fieldInfo, type Reference } from './fields';
import { type Kind, KIND_NAMES, KINDS } from './kinds';
import type { FieldPath } from './field-path';
import { worldSchema } from './world';

export interface NumberType {
  type: 'number';
  integer: boolean;
  min?: number;
  max?: number;
  /** The bound itself is not allowed. */
  aboveMin?: boolean;
  belowMax?: boolean;
}

export interface BlockType {
  type: 'block';
  fields: Field[];
}

/** Blocks told apart by one field, as shapes and joints are by `type`. That field is a `choice` of one option. */
export interface VariantsType {
  type: 'variants';
  key: string;
  variants: Map<string, BlockType>;
}

/** A schema as plain data. A vector is a `tuple` of two numbers. */
export type ValueType =
  | NumberType
  | { type: 'boolean' }
  | { type: 'string'; pattern?: RegExp; min?: number; max?: number }
  | { type: 'choice'; options: (string | number | boolean | null)[] }
  | { type: 'tuple'; items: ValueType[] }
  | { type: 'list'; item: ValueType; min?: number; max?: number }
  | { type: 'record'; value: ValueType }
  | { type: 'either'; options: ValueType[] }
  | { type: 'json' }
  | BlockType
  | VariantsType;

export interface Field extends FieldInfo {
  key: string;
  reference?: Reference;
  value: ValueType;
  /** It may be absent from a scene in memory. */
  optional: boolean;
  /** Makes a fresh copy of the value that stands in when a file leaves the field out. */
  makeDefault?: () => unknown;
}

type Definition = z.core.$ZodTypes['_zod']['def'];
type CheckDefinition = z.core.$ZodChecks['_zod']['def'] | z.core.$ZodCustomDef;

const definitionOf = (schema: z.core.$ZodType): Definition => schema._zod.def as Definition;

/** Formats such as `z.int()` are checks themselves. */
function checksOf(schema: z.core.$ZodType): CheckDefinition[] {
  const own = schema._zod.def;
  const all = [...('check' in own ? [own] : []), ...(own.checks ?? []).map((check) => check._zod.def)];
  return all as CheckDefinition[];
}

function describeNumber(schema: z.core.$ZodType): NumberType {
  const type: NumberType = { type: 'number', integer: false };
  for (const check of checksOf(schema)) {
    if (check.check === 'number_format') type.integer = check.format.includes('int');
    if (check.check === 'greater_than') Object.assign(type, { min: check.value, aboveMin: !check.inclusive });
    if (check.check === 'less_than') Object.assign(type, { max: check.value, belowMax: !check.inclusive });
  }
  return type;
}

function describeLength(schema: z.core.$ZodType): { min?: number; max?: number; pattern?: RegExp } {
  const limits: { min?: number; max?: number; pattern?: RegExp } = {};
  for (const check of checksOf(schema)) {
    if (check.check === 'min_length') limits.min = check.minimum;
    if (check.check === 'max_length') limits.max = check.maximum;
    if (check.check === 'length_equals') limits.min = limits.max = check.length;
    if (check.check === 'string_format') limits.pattern = check.pattern;
  }
  return limits;
}

const KINDS_WITH_ANCHORS = KIND_NAMES.filter((kind) => KINDS[kind].anchors);

function describeField(key: string, schema: z.core.$ZodType): Field {
  const definition = definitionOf(schema);
  const { reference, ...info } = fieldInfo.get(schema) ?? { label: key };
  const field: Field = {
    ...info,
    key,
    value: describe(schema),
    optional: definition.type === 'optional',
  };
  if (reference) {
    field.reference = {
      ...reference,
      kinds: reference.kinds === 'with anchors' ? KINDS_WITH_ANCHORS : reference.kinds,
    };
  }
  if (definition.type === 'default') field.makeDefault = () => definition.defaultValue;
  if (definition.type === 'prefault') field.makeDefault = () => (schema as z.ZodType).parse(undefined);
  return field;
}

function describeVariants(key: string, options: ValueType[]): VariantsType {
  const variants = new Map<string, BlockType>();
  for (const option of options as BlockType[]) {
    const tag = option.fields.find((field) => field.key === key)?.value;
    if (tag?.type === 'choice') for (const name of tag.options) variants.set(String(name), option);
  }
  return { type: 'variants', key, variants };
}

function describeAfresh(schema: z.core.$ZodType): ValueType {
  if (checksOf(schema).some((check) => check.check === 'custom')) {
    throw new Error('A schema cannot use refine(): rules across fields belong in its kind’s check.');
  }
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'optional':
    case 'default':
    case 'prefault':
      return describe(definition.innerType);
    case 'nullable':
      return { type: 'either', options: [describe(definition.innerType), { type: 'choice', options: [null] }] };
    case 'number':
      return describeNumber(schema);
    case 'boolean':
      return { type: 'boolean' };
    case 'string':
      return { type: 'string', ...describeLength(schema) };
    case 'literal':
      return { type: 'choice', options: definition.values as string[] };
    case 'enum':
      return { type: 'choice', options: Object.values(definition.entries) };
    case 'tuple':
      return { type: 'tuple', items: definition.items.map(describe) };
    case 'array':
      return { type: 'list', item: describe(definition.element), ...describeLength(schema) };
    case 'record':
      return { type: 'record', value: describe(definition.valueType) };
    case 'object':
      return { type: 'block', fields: Object.entries(definition.shape).map(([key, of]) => describeField(key, of)) };
    case 'union': {
      const options = definition.options.map(describe);
      if ('discriminator' in definition) return describeVariants(String(definition.discriminator), options);
      return { type: 'either', options };
    }
    // z.json() is the only recursive schema.
    case 'lazy':
      return { type: 'json' };
    default:
      throw new Error(`A schema cannot use the zod type "${definition.type}".`);
  }
}

const descriptions = new WeakMap<z.core.$ZodType, ValueType>();

export function describe(schema: z.core.$ZodType): ValueType {
  let type = descriptions.get(schema);
  if (!type) descriptions.set(schema, (type = describeAfresh(schema)));
  return type;
}

export const worldType = describe(worldSchema) as BlockType;

export function kindType(kind: Kind): BlockType | VariantsType {
  return describe(KINDS[kind].schema) as BlockType | VariantsType;
}

/** The fields that this value has, in the order of its schema; none if it is no block. */
export function fieldsOf(type: ValueType, value: unknown): Field[] {
  if (type.type === 'block') return type.fields;
  if (type.type === 'either') return type.options.flatMap((option) => fieldsOf(option, value));
  if (type.type !== 'variants') return [];
  return type.variants.get((value as Record<string, string> | undefined)?.[type.key] ?? '')?.fields ?? [];
}

function itemType(type: ValueType, key: string | number): ValueType | undefined {
  const isIndex = /^\d+$/.test(String(key));
  if (type.type === 'list') return isIndex ? type.item : undefined;
  if (type.type === 'tuple') return isIndex ? type.items[Number(key)] : undefined;
  if (type.type === 'record') return type.value;
  if (type.type === 'either') return type.options.map((option) => itemType(option, key)).find(Boolean);
  return type.type === 'json' ? type : undefined;
}

/**
 * What lies at `path` in `root`, whether or not it is set now. For `position.0` the type is a number, and the field,
 * which has the label and the unit, is `position`.
 */
export function describeAt(
  rootType: ValueType,
  root: unknown,
  path: FieldPath,
): { type: ValueType; field: Field } | undefined {
  let type: ValueType | undefined = rootType;
  let value = root;
  let field: Field | undefined;
  for (const key of path) {
    const named: Field | undefined = fieldsOf(type, value).find((candidate) => candidate.key === key);
    field = named ?? field;
    type = named?.value ?? itemType(type, key);
    if (!type) return undefined;
    value = (value as Record<string | number, unknown> | undefined)?.[key];
  }
  return field && { type, field };
}
