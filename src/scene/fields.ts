import { z } from 'zod';

// The editor's content security policy forbids the code that zod would generate.
z.config({ jitless: true });

/** One declaration feeds the inspector, validation, the JSON Schema and the format reference. */
export interface FieldInfo {
  label: string;
  /** In SI, as saved. The editor shows `rad` as degrees. */
  unit?: string;
  /**
   * What scaling goes by where no `unit` is shown, or a function of the block that holds the field. It is `1` for a
   * ratio, and for whatever else is the same in a machine of any size. Every number and formula needs one of the two.
   */
  dimension?: string | ((block: never) => string);
  /** It is a density or a pressure times the world's depth. The editor shows it divided by that, in this unit. */
  byDepth?: 'kg/m³' | 'Pa';
  /** One sentence. For an optional field it says what leaving it out means. */
  help?: string;
  /** The folded group that the inspector puts it in. Fields without one come first and are always shown. */
  section?: string;
  /** Asks for another control than the one that the field's type suggests. */
  control?: 'anchor' | 'color' | 'formula' | 'key' | 'layers' | 'template' | 'none';
  /** Marks a string that holds another object's id. `with anchors` stands for every kind that something can be attached to. */
  reference?: Reference | (Omit<Reference, 'kinds'> & { kinds: 'with anchors' });
  /**
   * What moving, turning, mirroring and scaling do to it, or to each item if it is a list. An anchor needs none.
   * Two formulas called x and y make one `point` or `vector`.
   */
  geometry?: Geometry;
  /**
   * What its geometry, or that of the fields within it, is measured in: the object's `own` frame, or that of the body
   * whose id this gives for the block that holds the field. Left out, or with no such body, the world.
   */
  frame?: 'own' | ((block: never) => string | undefined);
  /** It is a feature of that body, and stays with it when the object is moved without it. */
  staysWithFrame?: boolean;
  /**
   * A run can change it and the fields within it as it goes, by a rule or by a formula; or can if this says so of the
   * object. Any other is fixed once a run starts, and refuses a formula that would change it.
   */
  settable?: boolean | ((owner: never) => boolean);
}

export type Geometry =
  /** A place. */
  | 'point'
  /** The way from one place to another: turned and scaled. */
  | 'offset'
  /** A velocity, a force or an axis: turned, but not scaled. */
  | 'vector'
  /** How a frame is turned. */
  | 'angle'
  /** A direction, as its angle from the x axis. */
  | 'heading'
  /** The angle of the body at end b less that of the body at end a. */
  | 'relativeAngle'
  /** Whatever has a sense of turning, which a mirror reverses. */
  | 'spin'
  /** A block of such a `min` and `max`. */
  | 'spinRange'
  /** A size along no axis, along x, along y, and along both as `[width, height]`. */
  | 'length'
  | 'width'
  | 'height'
  | 'size'
  /** It looks like geometry, and stays as it is, as do the fields within it. */
  | 'none';

export interface Reference {
  /** Empty for any kind. */
  kinds: readonly string[];
  /**
   * What deleting the target removes: the whole object that refers to it, the enclosing block or list item,
   * only this field, or nothing (the reference dangles, and is whole again on undo).
   */
  onDelete: 'object' | 'block' | 'field' | 'nothing';
}

export const fieldInfo = z.registry<FieldInfo>();

/** Call it last: `.default()` and `.optional()` wrap a schema and would hide its entry. */
export function field<Schema extends z.ZodType>(schema: Schema, info: FieldInfo): Schema {
  const own = schema.clone();
  fieldInfo.add(own as z.ZodType, info);
  return own;
}

export const number = z.number();
export const positive = z.number().positive();
export const nonNegative = z.number().min(0);
export const vec2 = z.tuple([number, number]);
export const zeroVector = vec2.default((): [number, number] => [0, 0]);
export const off = z.boolean().default(false);
export const identifier = z.string().regex(/^[\p{L}_][\p{L}\p{N}_-]*$/u);
export const color = z.string().regex(/^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$/);
/** A bit for each of 32 layers. */
export const layerMask = z.int().min(0).max(0xffffffff);
export const ALL_LAYERS = 0xffffffff;

/** Fields of every kind. Each kind's schema starts `{ id, kind, name }` and ends with `...commonFields`. */
export const id = field(identifier, { label: 'Id', help: 'Names the object in formulas and on the command line.' });
export const name = field(z.string().optional(), { label: 'Name' });
export const commonFields = {
  color: field(color.optional(), { label: 'Colour', control: 'color' }),
  hidden: field(off, { label: 'Hidden', control: 'none', help: 'Not drawn, but still simulated.' }),
  locked: field(off, { label: 'Locked', control: 'none', help: 'Cannot be picked on the canvas.' }),
  group: field(identifier.optional(), {
    label: 'Group',
    control: 'none',
    help: 'The group that it is selected with.',
    reference: { kinds: ['group'], onDelete: 'field' },
  }),
  shared: field(z.boolean().optional(), {
    label: 'In every level',
    control: 'none',
    help: 'It is kept once, and every level has it. So must all be that it names.',
  }),
  formulas: field(z.record(z.string(), z.string()).optional(), {
    label: 'Formulas',
    control: 'none',
    help: 'Formulas of the variables, by the path of the numeric field that each sets, such as "position.0".',
  }),
  custom: field(z.record(z.string(), z.json()).optional(), {
    label: 'Custom properties',
    section: 'Custom properties',
    help: 'Your own data, kept on saving and passed on by the Box2D export.',
  }),
};

const isRigid = ({ kind }: { kind: string }): boolean => kind === 'body';

export const collisionFields = {
  layers: field(layerMask.default(1), { label: 'Layers', control: 'layers', section: 'Collision', settable: isRigid }),
  collidesWith: field(layerMask.default(ALL_LAYERS), {
    label: 'Collides with',
    control: 'layers',
    section: 'Collision',
    help: 'Two objects collide when each is on a layer that the other collides with.',
    settable: isRigid,
  }),
};

export const breakForce = field(positive.optional(), {
  label: 'Breaks at',
  unit: 'N',
  help: 'Left out, it never breaks.',
  settable: true,
});
