import { z } from 'zod';
import { field, identifier } from '../../fields';
import { optionalFormula, PLACE, rigidTarget, role, target, to } from './slots';

export const attachingActions = [
  z.strictObject({
    type: z.literal('attach'),
    ...rigidTarget,
    other: field(identifier.optional(), { label: 'Other body', reference: to('body') }),
    otherTag: field(z.string().min(1).optional(), { label: 'Other tag' }),
    otherRole: field(role, { label: 'Other role', help: 'With no other body or tag, the second body of the event.' }),
  }),
  z.strictObject({
    type: z.literal('attach-point'),
    ...rigidTarget,
    x: optionalFormula('x', 'Left out, unchanged.', PLACE),
    y: optionalFormula('y', 'Left out, unchanged.', PLACE),
  }),
  z.strictObject({
    type: z.literal('attach-pointer'),
    ...target,
    reach: optionalFormula('Reach', 'From where it was taken. Left out, unlimited.', {
      dimension: 'm',
      geometry: 'length',
    }),
  }),
  z.strictObject({ type: z.literal('release'), ...target }),
  z.strictObject({
    type: z.literal('cut'),
    connector: field(identifier, { label: 'Connector', reference: to('joint', 'spring', 'rope') }),
  }),
] as const;
