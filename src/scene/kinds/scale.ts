import { z } from 'zod';
import { commonFields, field, id, identifier, name } from '../fields';
import { defineKind } from '../kind';

const scaleSchema = z.strictObject({
  id,
  kind: z.literal('scale'),
  name,
  on: field(identifier, {
    label: 'Reads the load on',
    help: 'A body, which is then its pan, or a spring, rope or joint, which is then a spring balance.',
    reference: { kinds: ['body', 'spring', 'rope', 'joint'], onDelete: 'object' },
  }),
  ...commonFields,
});

export type Scale = z.output<typeof scaleSchema>;

export const scaleKind = defineKind(scaleSchema, {
  title: 'Weighing scale',
  role: 'model',
  check: null,
  problem: null,
  anchors: null,
  quantities: { force: { label: 'Load', unit: 'N' }, mass: { label: 'Mass', unit: 'kg' } },
  goesWith: () => 'any',
  isWatching: () => true,
  watch: ({ id }) => ({ formulas: [`${id}.force`, `${id}.mass`] }),
});
