import { z } from 'zod';
import { commonFields, field, id, identifier, name, positive } from '../fields';
import { defineKind, nameOf, warningAbout } from '../kind';
import { message } from '../message';
import { ridingPointFields } from './pivot';
import { riding } from './rider';

/** The sectors that the line from a point to a body sweeps in equal times. */
const sweptAreaSchema = z.strictObject({
  id,
  kind: z.literal('sweptArea'),
  name,
  body: field(identifier, {
    label: 'Body',
    help: 'What the line runs to.',
    reference: { kinds: ['body', 'softBody', 'centerOfMass'], onDelete: 'object' },
  }),
  interval: field(positive.default(1), {
    label: 'Time for each sector',
    unit: 's',
    help: 'It need not be a whole number of steps. Less than one step counts as one.',
  }),
  ...ridingPointFields,
  center: field(identifier.optional(), {
    label: 'From a centre of mass',
    help: 'Left out, the line starts at the position.',
    reference: { kinds: ['centerOfMass'], onDelete: 'object' },
  }),
  showAreas: field(z.boolean().default(true), { label: 'Show the areas' }),
  ...commonFields,
});

export type SweptArea = z.output<typeof sweptAreaSchema>;

export const sweptAreaKind = defineKind(sweptAreaSchema, {
  title: 'Swept areas',
  role: 'instrument',
  check: null,
  problem(swept) {
    if (swept.body !== (swept.center ?? swept.rides)) return undefined;
    const name = nameOf(swept);
    return warningAbout(swept, message('{{name}} starts and ends on the same body. Choose another.', { name }));
  },
  anchors: null,
  quantities: {
    sectorArea: { label: 'Area of the last sector', unit: 'm²' },
    sweptArea: { label: 'Area swept so far', unit: 'm²' },
    arealVelocity: { label: 'Area swept per second', unit: 'm²/s' },
    distance: { label: 'Distance', unit: 'm' },
  },
  idleBecause: ({ center }, [key]) =>
    center !== undefined && (key === 'position' || key === 'rides')
      ? message('It starts at a centre of mass.')
      : undefined,
  ...riding(sweptAreaSchema),
});
