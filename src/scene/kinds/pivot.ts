import { z } from 'zod';
import { commonFields, field, id, name, zeroVector } from '../fields';
import { defineKind } from '../kind';
import { MOMENTUM_AND_ENERGY } from '../quantity';
import { memberList, noMembersProblem } from './center-of-mass';
import { carrier, rides, riding } from './rider';

/** A point of the world, or of the body that it rides. */
export const ridingPointFields = {
  position: field(zeroVector, {
    label: 'Position',
    unit: 'm',
    help: 'In the frame of the body that it rides, if any.',
    geometry: 'point',
    frame: carrier,
  }),
  rides,
};

/** The point that moments and angular momentum are taken about. It holds nothing. */
const pivotSchema = z.strictObject({
  id,
  kind: z.literal('pivot'),
  name,
  members: field(memberList, {
    label: 'Members',
    help: 'The bodies that it measures. Their forces on each other are left out.',
    reference: { kinds: ['body'], onDelete: 'field' },
  }),
  ...ridingPointFields,
  showMoments: field(z.boolean().default(true), {
    label: 'Show moments',
    help: 'Draws each force with its lever arm, and gives the sums.',
  }),
  ...commonFields,
});

export type Pivot = z.output<typeof pivotSchema>;

export const pivotKind = defineKind(pivotSchema, {
  title: 'Moments about a point',
  role: 'instrument',
  check: null,
  problem: noMembersProblem,
  anchors: null,
  quantities: {
    moment: { label: 'Net moment', unit: 'N·m' },
    anticlockwise: { label: 'Anticlockwise moments', unit: 'N·m' },
    clockwise: { label: 'Clockwise moments', unit: 'N·m' },
    angularMomentum: MOMENTUM_AND_ENERGY.angularMomentum,
    momentOfInertia: { label: 'Moment of inertia', unit: 'kg·m²' },
  },
  watch: ({ showMoments }) => ({ diagram: showMoments }),
  ...riding(pivotSchema),
});
