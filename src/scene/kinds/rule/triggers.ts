// What sets a rule off. A body is chosen by id, which includes its copies, or by tag; with neither, any body will do.
import { z } from 'zod';
import { field, identifier, positive } from '../../fields';
import { keyField } from '../body/control';
import { SIDES } from '../../surroundings';
import { formula, SPEED } from './slots';

const reference = { kinds: ['body', 'softBody'], onDelete: 'object' } as const;
const tag = z.string().min(1).optional();

const subject = {
  body: field(identifier.optional(), { label: 'Body', reference }),
  tag: field(tag, { label: 'Tag' }),
};

const other = {
  other: field(identifier.optional(), { label: 'Other body', reference }),
  otherTag: field(tag, { label: 'Other tag' }),
};

export const triggerSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('start') }),
  z.strictObject({
    type: z.literal('timer'),
    seconds: field(positive.default(1), { label: 'Time', unit: 's' }),
    repeat: field(z.boolean().default(true), { label: 'Repeat' }),
  }),
  z.strictObject({
    type: z.literal('key'),
    key: keyField('Key', 'Space'),
    on: field(z.enum(['press', 'release', 'hold']).default('press'), { label: 'On' }),
  }),
  z.strictObject({
    type: z.literal('typing'),
    text: field(z.string().default('hello world'), {
      label: 'Text',
      help: 'Shown on screen. Each right letter sets the rule off.',
    }),
  }),
  z.strictObject({
    type: z.literal('click'),
    ...subject,
    phase: field(z.enum(['press', 'drag', 'release']).default('press'), {
      label: 'On',
      help: 'A drag lasts from the press to the release, and both are of the body that was pressed.',
    }),
  }),
  z.strictObject({ type: z.literal('contact'), ...subject, ...other }),
  z.strictObject({
    type: z.literal('impact'),
    ...subject,
    ...other,
    speed: formula('Faster than', '1', SPEED),
  }),
  z.strictObject({
    type: z.literal('break'),
    connector: field(identifier.optional(), {
      label: 'Connector',
      help: 'Left out, any.',
      reference: { kinds: ['joint', 'spring', 'rope', 'cloth'], onDelete: 'object' },
    }),
  }),
  z.strictObject({ type: z.literal('shatter'), ...subject }),
  z.strictObject({ type: z.literal('enter'), ...subject, ...other }),
  z.strictObject({ type: z.literal('leave'), ...subject, ...other }),
  z.strictObject({
    type: z.literal('edge'),
    ...subject,
    side: field(z.enum(['any', ...SIDES]).default('any'), { label: 'Side' }),
  }),
  z.strictObject({
    type: z.literal('formula'),
    formula: field(z.string().default('t > 10'), { label: 'Formula', dimension: '1', control: 'formula' }),
  }),
  z.strictObject({ type: z.literal('body-formula'), ...subject, formula: formula('Formula', 'it.y < 0') }),
]);

export type Trigger = z.output<typeof triggerSchema>;
export type TriggerOf<Type extends Trigger['type']> = Extract<Trigger, { type: Type }>;

/** The names that the rule's actions may use for the bodies of its event. */
export function rolesOf({ type }: Trigger): ('it' | 'other')[] {
  if (['contact', 'impact', 'break', 'shatter', 'enter', 'leave'].includes(type)) return ['it', 'other'];
  return ['click', 'edge', 'body-formula'].includes(type) ? ['it'] : [];
}
