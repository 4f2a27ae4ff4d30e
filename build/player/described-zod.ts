// Stands in for zod in the builds that only run scenes. Plumb never parses with a schema: src/scene/describe.ts turns it
// into plain data, by which files are checked. So this keeps a schema's definition, as zod lays it out, and no more.
// tests/build/described-zod.test.ts fails unless every kind is described alike by both.

type Shape = Record<string, Schema>;

interface Definition {
  type: string;
  checks?: { _zod: { def: object } }[];
  shape?: Shape;
  options?: Schema[];
  element?: Schema;
  innerType?: Schema;
  defaultValue?: unknown;
  [other: string]: unknown;
}

const fresh = (value: unknown): unknown => (typeof value === 'function' ? value() : structuredClone(value));

class Schema {
  readonly _zod: { def: Definition; parent?: Schema };

  constructor(def: Definition, parent?: Schema) {
    this._zod = { def, parent };
  }

  get shape(): Shape {
    return this._zod.def.shape!;
  }

  get options(): Schema[] {
    return this._zod.def.options!;
  }

  clone(): Schema {
    return new Schema(this._zod.def, this);
  }

  optional(): Schema {
    return new Schema({ type: 'optional', innerType: this });
  }

  nullable(): Schema {
    return new Schema({ type: 'nullable', innerType: this });
  }

  default(value: unknown): Schema {
    return this.withDefault('default', value);
  }

  prefault(value: unknown): Schema {
    return this.withDefault('prefault', value);
  }

  min(value: number): Schema {
    return this._zod.def.type === 'number'
      ? this.checked({ check: 'greater_than', value, inclusive: true })
      : this.checked({ check: 'min_length', minimum: value });
  }

  max(value: number): Schema {
    return this._zod.def.type === 'number'
      ? this.checked({ check: 'less_than', value, inclusive: true })
      : this.checked({ check: 'max_length', maximum: value });
  }

  gt(value: number): Schema {
    return this.checked({ check: 'greater_than', value, inclusive: false });
  }

  lt(value: number): Schema {
    return this.checked({ check: 'less_than', value, inclusive: false });
  }

  positive(): Schema {
    return this.gt(0);
  }

  length(length: number): Schema {
    return this.checked({ check: 'length_equals', length });
  }

  regex(pattern: RegExp): Schema {
    return this.checked({ check: 'string_format', pattern });
  }

  omit(keys: Record<string, true>): Schema {
    return z.strictObject(Object.fromEntries(Object.entries(this.shape).filter(([key]) => !keys[key])));
  }

  /** Fills in defaults, as a prefault needs. It checks nothing. */
  parse(value: unknown): unknown {
    const { type, innerType, defaultValue, element, shape } = this._zod.def;
    if (value === undefined) return type === 'prefault' ? innerType?.parse(defaultValue) : defaultValue;
    if (innerType) return innerType.parse(value);
    if (element) return (value as unknown[]).map((item) => element.parse(item));
    if (!shape) return value;
    const entries = Object.entries(shape).map(([key, of]) => [key, of.parse((value as Record<string, unknown>)[key])]);
    return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
  }

  private withDefault(type: string, value: unknown): Schema {
    return new Schema({
      type,
      innerType: this,
      get defaultValue() {
        return fresh(value);
      },
    });
  }

  private checked(def: object): Schema {
    return new Schema({ ...this._zod.def, checks: [...(this._zod.def.checks ?? []), { _zod: { def } }] }, this);
  }
}

export const z = {
  config() {},
  registry() {
    const entries = new WeakMap<Schema, object>();
    // A clone has what its parent has, unless it says otherwise.
    const get = (schema?: Schema): object | undefined => {
      const [inherited, own] = schema ? [get(schema._zod.parent), entries.get(schema)] : [];
      return inherited ? { ...inherited, ...own } : own;
    };
    return { add: entries.set.bind(entries), get };
  },
  number: () => new Schema({ type: 'number' }),
  int: () => new Schema({ type: 'number', check: 'number_format', format: 'safeint' }),
  boolean: () => new Schema({ type: 'boolean' }),
  string: () => new Schema({ type: 'string' }),
  json: () => new Schema({ type: 'lazy' }),
  literal: (value: unknown) => new Schema({ type: 'literal', values: [value].flat() }),
  enum: (entries: readonly string[]) => new Schema({ type: 'enum', entries }),
  tuple: (items: Schema[]) => new Schema({ type: 'tuple', items }),
  array: (element: Schema) => new Schema({ type: 'array', element }),
  record: (_: Schema, valueType: Schema) => new Schema({ type: 'record', valueType }),
  strictObject: (shape: Shape) => new Schema({ type: 'object', shape }),
  union: (options: Schema[]) => new Schema({ type: 'union', options }),
  discriminatedUnion: (discriminator: string, options: Schema[]) =>
    new Schema({ type: 'union', discriminator, options }),
};
