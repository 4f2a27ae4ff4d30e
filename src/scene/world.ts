import { z } from 'zod';
import { INTEGRATORS } from '../math/integrators';
import { DEFAULT_DEPTH } from './depth';
import { worldDisplayFields } from './display-fields';
import { commonFields, field, nonNegative, off, positive, vec2, zeroVector } from './fields';
import { impactSounds } from './sound-fields';
import { surroundingsFields } from './surroundings';

export const dragFields = {
  linear: field(nonNegative.default(0), { label: 'Linear drag', unit: 'N·s/m' }),
  quadratic: field(nonNegative.default(0), { label: 'Quadratic drag', unit: 'N·s²/m²' }),
};

export const worldSchema = z.strictObject({
  gravity: field(
    vec2.default((): [number, number] => [0, -9.81]),
    { label: 'Gravity', unit: 'm/s²', settable: true },
  ),
  depth: field(positive.default(DEFAULT_DEPTH), {
    label: 'Depth',
    unit: 'm',
    help: 'How thick everything is. It turns kg/m² into kg/m³ and N/m into Pa, as the editor shows them.',
  }),
  timeStep: field(positive.default(1 / 60), { label: 'Time step', unit: 's', section: 'Solver' }),
  substeps: field(z.union([z.literal('auto'), z.int().min(1).max(100_000)]).default('auto'), {
    label: 'Substeps',
    section: 'Solver',
    help: 'A whole number is obeyed exactly.',
  }),
  integrator: field(z.enum(INTEGRATORS).default('auto'), { label: 'Integrator', section: 'Solver' }),
  sleep: field(z.boolean().default(true), { label: 'Resting bodies sleep', section: 'Solver' }),
  seed: field(z.int().default(1), { label: 'Random seed', section: 'Solver' }),
  air: field(z.strictObject({ ...dragFields, wind: field(zeroVector, { label: 'Wind', unit: 'm/s' }) }).optional(), {
    label: 'Air',
    help: 'A force of −(linear + quadratic·speed)·v on each body, rope and cloth, v being relative to the wind.',
    settable: true,
  }),
  groundFriction: field(nonNegative.default(0), {
    label: 'Ground friction',
    unit: 'm/s²',
    help: 'A constant deceleration, for scenes seen from above.',
    settable: true,
  }),
  attraction: field(
    z
      .strictObject({
        G: field(nonNegative.default(6.6743e-11), { label: 'G', unit: 'N·m²/kg²' }),
        softening: field(nonNegative.default(0), { label: 'Softening', unit: 'm' }),
        merge: field(off, { label: 'Merge on contact' }),
      })
      .optional(),
    { label: 'Mutual gravity', settable: true },
  ),
  impactSounds,
  ...surroundingsFields,
  ...worldDisplayFields,
  formulas: commonFields.formulas,
  custom: commonFields.custom,
});

export type World = z.output<typeof worldSchema>;
