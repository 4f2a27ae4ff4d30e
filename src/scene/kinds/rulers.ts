import { z } from 'zod';
import { endFields } from '../anchor';
import { commonFields, field, id, name } from '../fields';
import { defineKind } from '../kind';

const rulerSchema = z.strictObject({ id, kind: z.literal('ruler'), name, ...endFields, ...commonFields });

/** Shows the angle at `vertex` between the directions of its two ends. */
const protractorSchema = z.strictObject({
  id,
  kind: z.literal('protractor'),
  name,
  vertex: field(endFields.a, { label: 'Vertex', control: 'anchor' }),
  ...endFields,
  ...commonFields,
});

export type Ruler = z.output<typeof rulerSchema>;
export type Protractor = z.output<typeof protractorSchema>;

export const rulerKind = defineKind(rulerSchema, {
  title: 'Ruler',
  role: 'instrument',
  check: null,
  problem: null,
  anchors: null,
  quantities: {},
  goesWith: () => 'any',
});

export const protractorKind = defineKind(protractorSchema, {
  title: 'Protractor',
  role: 'instrument',
  check: null,
  problem: null,
  anchors: null,
  quantities: {},
  goesWith: () => 'any',
});
