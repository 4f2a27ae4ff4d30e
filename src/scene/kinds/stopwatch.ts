// What starts and stops a stopwatch, which is one of the cards.
import { z } from 'zod';
import { field, identifier } from '../fields';

const byHand = z.strictObject({ type: z.literal('by-hand') });

const pass = field(z.int().min(1).default(1), {
  label: 'At pass',
  dimension: '1',
  help: 'Counted from when the stopwatch is ready, or has started.',
});

const atGate = z.strictObject({
  type: z.literal('photogate'),
  gate: field(identifier.optional(), { label: 'Photogate', reference: { kinds: ['photogate'], onDelete: 'field' } }),
  edge: field(z.enum(['blocked', 'cleared']).default('blocked'), { label: 'When it is' }),
  pass,
});

const touching = { kinds: ['body', 'softBody'], onDelete: 'field' } as const;

const atContact = z.strictObject({
  type: z.literal('contact'),
  body: field(identifier.optional(), { label: 'Body', reference: touching }),
  other: field(identifier.optional(), { label: 'Touches', help: 'Left out, any body.', reference: touching }),
  pass,
});

const onCondition = z.strictObject({
  type: z.literal('condition'),
  formula: field(z.string().default('t >= 1'), {
    label: 'Formula',
    dimension: '1',
    control: 'formula',
    help: 'It acts when this comes true.',
  }),
});

const handOnly = (): { type: 'by-hand' } => ({ type: 'by-hand' });

export const stopwatchFields = {
  start: field(
    z
      .discriminatedUnion('type', [
        byHand,
        z.strictObject({ type: z.literal('with-the-run') }),
        atGate,
        atContact,
        onCondition,
      ])
      .default(handOnly),
    { label: 'Starts', help: 'It starts by itself only from zero. Its buttons always work.' },
  ),
  stop: field(z.discriminatedUnion('type', [byHand, atGate, atContact, onCondition]).default(handOnly), {
    label: 'Stops',
  }),
};
