// What starts and stops a stopwatch, which is one of the cards.
import { z } from 'zod';
import { field, identifier } from '../fields';

const byHand = z.strictObject({ type: z.literal('by-hand') });

const atGate = z.strictObject({
  type: z.literal('photogate'),
  gate: field(identifier.optional(), { label: 'Photogate', reference: { kinds: ['photogate'], onDelete: 'field' } }),
  edge: field(z.enum(['blocked', 'cleared']).default('blocked'), { label: 'When it is' }),
  pass: field(z.int().min(1).default(1), {
    label: 'At pass',
    dimension: '1',
    help: 'Counted from when the stopwatch is ready, or has started.',
  }),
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
      .discriminatedUnion('type', [byHand, z.strictObject({ type: z.literal('with-the-run') }), atGate, onCondition])
      .default(handOnly),
    { label: 'Starts', help: 'It starts by itself only from zero. Its buttons always work.' },
  ),
  stop: field(z.discriminatedUnion('type', [byHand, atGate, onCondition]).default(handOnly), { label: 'Stops' }),
};
