import { z } from 'zod';
import { commonFields, field, id, name, number, off, positive } from '../fields';
import { readsPointer } from '../inputs';
import { defineKind } from '../kind';

const section = 'Slider range';

const variableSchema = z.strictObject({
  id,
  kind: z.literal('variable'),
  name,
  value: field(number.default(0), { label: 'Value', dimension: '1' }),
  unit: field(z.string().optional(), { label: 'Unit', help: 'Only shown; values are never converted.' }),
  onScreen: field(off, { label: 'Show on screen', help: 'As a score or a count of lives is shown in a game.' }),
  mystery: field(off, {
    label: 'Mystery value',
    help: 'For students to find by measuring: an exported page shows neither it nor what is worked out from it.',
  }),
  min: field(number.optional(), { label: 'Least', dimension: '1', section }),
  max: field(number.optional(), { label: 'Greatest', dimension: '1', section }),
  step: field(positive.optional(), { label: 'Step', dimension: '1', section }),
  ...commonFields,
});

export type Variable = z.output<typeof variableSchema>;

export const variableKind = defineKind(variableSchema, {
  title: 'Variable',
  role: 'resource',
  check: null,
  problem: null,
  anchors: null,
  quantities: {},
  inputs: (variable) => ({ pointer: readsPointer(variable) }),
});
