// The fields that actions are made of.
import { z } from 'zod';
import { field, type FieldInfo, identifier, type Reference } from '../../fields';

/** Deleting what it names removes the action. */
export const to = (...kinds: string[]): Reference => ({ kinds, onDelete: 'block' });

type Measure = Pick<FieldInfo, 'dimension' | 'geometry'>;

export const PLACE: Measure = { dimension: 'm', geometry: 'point' };
export const SPEED: Measure = { dimension: 'm/s' };
export const VELOCITY: Measure = { ...SPEED, geometry: 'vector' };
export const IMPULSE: Measure = { dimension: 'N·s', geometry: 'vector' };

export const formula = (
  label: string,
  text: string,
  measure: Measure = { dimension: '1' },
): z.ZodDefault<z.ZodString> => field(z.string().default(text), { label, control: 'formula', ...measure });
export const optionalFormula = (label: string, help: string, measure: Measure): z.ZodOptional<z.ZodString> =>
  field(z.string().optional(), { label, control: 'formula', help, ...measure });
export const text = (words: string): z.ZodDefault<z.ZodString> =>
  field(z.string().default(words), {
    label: 'Text',
    control: 'template',
    help: 'A formula in braces shows its value.',
  });

/** The two bodies of the event, and the copy that the rule has just made. */
export const ROLES = ['it', 'other', 'copy'] as const;
export type Role = (typeof ROLES)[number];

export const role = z.enum(ROLES).optional();

/** What an action acts on. A body comes before a tag, and a tag before a role. */
export interface Target {
  body?: string;
  tag?: string;
  role?: Role;
}

export const target = {
  body: field(identifier.optional(), { label: 'Body', reference: to('body', 'softBody') }),
  tag: field(z.string().min(1).optional(), { label: 'Tag' }),
  role: field(role, {
    label: 'Role',
    help: 'The first or second body of the event, or the copy just made. With no body or tag, the first.',
  }),
};

export const rigidTarget = { ...target, body: field(identifier.optional(), { label: 'Body', reference: to('body') }) };

export const place = {
  x: optionalFormula('x', 'Left out, where it is in the design.', PLACE),
  y: optionalFormula('y', 'Left out, where it is in the design.', PLACE),
};
