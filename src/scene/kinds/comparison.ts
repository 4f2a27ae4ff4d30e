import { z } from 'zod';
import { INTEGRATORS } from '../../math/integrators';
import { commonFields, field, id, name } from '../fields';
import { defineKind } from '../kind';

export const MAX_COMPARED_RUNS = 8;

const runSchema = z.strictObject({
  integrator: field(z.enum(INTEGRATORS).default('auto'), { label: 'Integrator' }),
  divisions: field(z.int().min(1).max(1024).default(1), {
    label: 'Step divided by',
    help: "The run's time step is the world's divided by this.",
  }),
});

/** Runs the scene under other integrators or step sizes beside its own run. Only a scene's first one counts. */
const comparisonSchema = z.strictObject({
  id,
  kind: z.literal('comparison'),
  name,
  runs: field(z.array(runSchema).min(1).max(MAX_COMPARED_RUNS), { label: 'Runs' }),
  quantity: field(z.string(), { label: 'Quantity', control: 'formula', help: 'The one whose error is measured.' }),
  exact: field(z.string().optional(), {
    label: 'Exact formula',
    control: 'formula',
    help: 'Left out, errors are measured against a much finer run.',
  }),
  ...commonFields,
});

export type Comparison = z.output<typeof comparisonSchema>;
export type ComparedRun = Comparison['runs'][number];

export const comparisonKind = defineKind(comparisonSchema, {
  title: 'Comparison',
  role: 'instrument',
  check: null,
  problem: null,
  anchors: null,
  quantities: {},
  watch({ id, quantity, exact = 't' }, lookup) {
    return lookup.all<Comparison>('comparison')[0].id === id ? { formulas: [quantity, exact] } : {};
  },
});
