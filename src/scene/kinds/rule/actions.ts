// What a rule does. Deleting an object removes only the actions that name it.
import { z } from 'zod';
import { color, field, identifier, off, positive } from '../../fields';
import { attachingActions } from './attaching-actions';
import {
  formula,
  IMPULSE,
  optionalFormula,
  PLACE,
  place,
  rigidTarget,
  role,
  SPEED,
  target,
  text,
  to,
  VELOCITY,
} from './slots';
import { soundActions } from './sound-actions';

const variable = field(identifier, { label: 'Variable', reference: to('variable') });

const ofField = {
  object: field(identifier.optional(), {
    label: 'Object',
    help: 'With no tag or role either, the world.',
    reference: to('body', 'spring', 'joint', 'rope', 'cloth', 'softBody', 'pair', 'emitter', 'field', 'path', 'rule'),
  }),
  tag: target.tag,
  role: field(role, { label: 'Role', help: 'A body of the event, or the copy just made. Only that one is changed.' }),
  field: field(z.string().default('gravity.1'), { label: 'Field', help: 'Its path, such as "position.0".' }),
};

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('add'), variable, value: formula('Amount', '1') }),
  z.strictObject({ type: z.literal('set'), variable, value: formula('Value', '0') }),
  z.strictObject({
    type: z.literal('set-field'),
    ...ofField,
    value: formula('Value', '0'),
    to: field(z.union([z.string(), z.boolean(), z.number()]).optional(), {
      label: 'Fixed value',
      settable: false,
      dimension: '1',
      help: 'A colour, a text, a choice, a switch or layers, in place of the formula.',
    }),
  }),
  z.strictObject({ type: z.literal('add-field'), ...ofField, value: formula('Amount', '1') }),
  z.strictObject({
    type: z.literal('impulse'),
    ...target,
    x: formula('x', '0', IMPULSE),
    y: formula('y', '5', IMPULSE),
  }),
  z.strictObject({
    type: z.literal('velocity'),
    ...target,
    x: optionalFormula('x', 'Left out, unchanged.', VELOCITY),
    y: optionalFormula('y', 'Left out, unchanged.', VELOCITY),
  }),
  z.strictObject({
    type: z.literal('launch'),
    ...target,
    speed: formula('Speed', '5', SPEED),
    degrees: formula('Direction in degrees', 'random(45, 135)', { dimension: '°', geometry: 'heading' }),
  }),
  z.strictObject({
    type: z.literal('spawn'),
    ...rigidTarget,
    ...place,
  }),
  z.strictObject({
    type: z.literal('spawn-part'),
    part: field(identifier, {
      label: 'Part',
      help: 'A group. The place is that of its centre of mass.',
      reference: to('group'),
    }),
    ...place,
    speed: formula('Speed', '0', SPEED),
    degrees: formula('Direction in degrees', '90', { dimension: '°', geometry: 'heading' }),
  }),
  z.strictObject({
    type: z.literal('teleport'),
    ...target,
    x: optionalFormula('x', 'Left out, unchanged.', PLACE),
    y: optionalFormula('y', 'Left out, unchanged.', PLACE),
    stop: field(off, { label: 'At rest', help: 'Otherwise it keeps its velocity.' }),
  }),
  ...attachingActions,
  z.strictObject({ type: z.literal('remove'), ...target }),
  z.strictObject({
    type: z.literal('shatter'),
    ...rigidTarget,
    pieces: formula('Piece count', '12'),
    speed: formula('Speed', '0', SPEED),
  }),
  z.strictObject({ type: z.literal('respawn'), ...target }),
  z.strictObject({
    type: z.literal('burst'),
    emitter: field(identifier, { label: 'Emitter', reference: to('emitter') }),
    count: formula('Count', '30'),
    body: target.body,
    tag: target.tag,
    at: field(role, { label: 'At', help: 'With no body or tag either, at the emitter.' }),
  }),
  z.strictObject({
    type: z.literal('glide'),
    ...rigidTarget,
    x: formula('x', 'pointer.x', PLACE),
    y: formula('y', 'pointer.y', PLACE),
    speed: formula('Speed', '3', SPEED),
  }),
  z.strictObject({ type: z.literal('progress'), ...rigidTarget, value: formula('Progress', '1') }),
  z.strictObject({
    type: z.literal('message'),
    text: text('Hello!'),
    seconds: field(positive.default(3), { label: 'Time', unit: 's', dimension: '1' }),
    typed: field(off, { label: 'Type it out' }),
  }),
  z.strictObject({
    type: z.literal('flash'),
    color: field(color.default('#ff5252'), { label: 'Colour', control: 'color' }),
  }),
  ...soundActions,
  z.strictObject({ type: z.literal('win'), text: text('') }),
  z.strictObject({ type: z.literal('lose'), text: text('') }),
  z.strictObject({ type: z.literal('restart') }),
  z.strictObject({
    type: z.literal('level'),
    level: field(identifier.optional(), {
      label: 'Game level',
      help: 'Its id. Left out, the next; after the last, the game is won.',
    }),
    seconds: field(z.number().min(0).default(0), { label: 'Time', unit: 's', dimension: '1', settable: false }),
  }),
  z.strictObject({ type: z.literal('finish'), ...rigidTarget }),
]);

export type Action = z.output<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export type FieldAction = ActionOf<'set-field' | 'add-field'>;

export const changesField = (action: { type: string }): action is FieldAction =>
  action.type === 'set-field' || action.type === 'add-field';
