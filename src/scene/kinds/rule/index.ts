import { z } from 'zod';
import { commonFields, field, id, name, nonNegative, off } from '../../fields';
import { actionSchema } from './actions';
import { triggerSchema } from './triggers';

export const ruleSchema = z.strictObject({
  id,
  kind: z.literal('rule'),
  name,
  when: field(triggerSchema, { label: 'When', control: 'none' }),
  do: field(
    z.array(actionSchema).default(() => []),
    { label: 'Do', control: 'none' },
  ),
  if: field(z.string().optional(), { label: 'Only if', control: 'formula', help: 'Left out, always.' }),
  cooldown: field(nonNegative.default(0), {
    label: 'Cool-down',
    unit: 's',
    help: 'How long it ignores events after it has acted.',
  }),
  once: field(off, { label: 'Only once' }),
  enabled: field(z.boolean().default(true), { label: 'Enabled' }),
  ...commonFields,
});

export type Rule = z.output<typeof ruleSchema>;
