import { z } from 'zod';
import { endFields } from '../anchor';
import {
  breakForce,
  commonFields,
  field,
  id,
  identifier,
  name,
  nonNegative,
  number,
  off,
  positive,
  vec2,
} from '../fields';
import { motorKeys } from './body/control';

// A joint's angle is b's angle less a's, counted from `referenceAngle`. Its travel is how far b's point lies beyond
// a's along the axis. Motors, limits and springs act on those two coordinates.

const head = { id, kind: z.literal('joint'), name };
const tail = {
  breakForce,
  collide: field(off, { label: 'Ends collide', help: 'Whether the two bodies still collide with each other.' }),
  ...commonFields,
};

const length = field(nonNegative.optional(), { label: 'Length', unit: 'm', help: 'Left out, the starting distance.' });

const turningMotor = field(
  z
    .strictObject({
      speed: field(number.default(1), { label: 'Speed', unit: 'rad/s' }),
      maxTorque: field(nonNegative.optional(), { label: 'Greatest torque', unit: 'N·m', help: 'Left out, unlimited.' }),
      keys: motorKeys,
    })
    .optional(),
  { label: 'Motor' },
);

const slidingMotor = field(
  z
    .strictObject({
      speed: field(number.default(1), { label: 'Speed', unit: 'm/s' }),
      maxForce: field(nonNegative.optional(), { label: 'Greatest force', unit: 'N', help: 'Left out, unlimited.' }),
      keys: motorKeys,
    })
    .optional(),
  { label: 'Motor' },
);

const turningLimits = field(
  z
    .strictObject({
      min: field(number.default(-Math.PI / 4), { label: 'Least', unit: 'rad' }),
      max: field(number.default(Math.PI / 4), { label: 'Greatest', unit: 'rad' }),
    })
    .optional(),
  { label: 'Limits' },
);

const slidingLimits = field(
  z
    .strictObject({
      min: field(number.default(-1), { label: 'Least', unit: 'm' }),
      max: field(number.default(1), { label: 'Greatest', unit: 'm' }),
    })
    .optional(),
  { label: 'Limits' },
);

const torsionSpring = field(
  z
    .strictObject({
      stiffness: field(nonNegative.default(10), { label: 'Stiffness', unit: 'N·m/rad' }),
      damping: field(nonNegative.default(0), { label: 'Damping', unit: 'N·m·s/rad' }),
      rest: field(number.default(0), { label: 'Rest angle', unit: 'rad' }),
    })
    .optional(),
  { label: 'Torsion spring' },
);

const slidingSpring = field(
  z
    .strictObject({
      stiffness: field(nonNegative.default(100), { label: 'Stiffness', unit: 'N/m' }),
      damping: field(nonNegative.default(0), { label: 'Damping', unit: 'N·s/m' }),
      rest: field(number.default(0), { label: 'Rest position', unit: 'm' }),
    })
    .optional(),
  { label: 'Spring' },
);

const axisInfo = { label: 'Axis', help: "The direction of travel, in a's frame." };

const gearedJoint = {
  help: "A hinge, wheel or slider whose angle or travel is geared; left out, the body's own angle.",
  reference: { kinds: ['joint'], onDelete: 'object' },
} as const;

export const jointSchema = z.discriminatedUnion('type', [
  z.strictObject({ ...head, type: z.literal('rod'), ...endFields, length, ...tail }),
  z.strictObject({ ...head, type: z.literal('string'), ...endFields, length, ...tail }),
  z.strictObject({
    ...head,
    type: z.literal('hinge'),
    ...endFields,
    motor: turningMotor,
    limits: turningLimits,
    spring: torsionSpring,
    referenceAngle: field(number.optional(), {
      label: 'Reference angle',
      unit: 'rad',
      section: 'Advanced',
      help: 'Where its angle is zero; left out, at the start.',
    }),
    ...tail,
  }),
  z.strictObject({ ...head, type: z.literal('weld'), ...endFields, spring: torsionSpring, ...tail }),
  z.strictObject({
    ...head,
    type: z.literal('slider'),
    ...endFields,
    axis: field(
      vec2.default((): [number, number] => [1, 0]),
      axisInfo,
    ),
    motor: slidingMotor,
    limits: slidingLimits,
    spring: slidingSpring,
    ...tail,
  }),
  z.strictObject({
    ...head,
    type: z.literal('wheel'),
    ...endFields,
    axis: field(
      vec2.default((): [number, number] => [0, 1]),
      axisInfo,
    ),
    motor: turningMotor,
    limits: slidingLimits,
    spring: slidingSpring,
    ...tail,
  }),
  z.strictObject({
    ...head,
    type: z.literal('pulley'),
    ...endFields,
    over: field(z.tuple([vec2, vec2]), { label: 'Over', unit: 'm', help: "Two world points, the first on a's side." }),
    ratio: field(positive.default(1), {
      label: 'Ratio',
      help: "a's side plus this times b's side stays within the length.",
    }),
    length,
    ...tail,
  }),
  z.strictObject({
    ...head,
    type: z.literal('gear'),
    ...endFields,
    ratio: field(number.default(1), {
      label: 'Ratio',
      help: "a's turn plus this times b's stays constant: b's radius over a's for gears, negative for a belt.",
    }),
    jointA: field(identifier.optional(), { label: 'Joint at A', ...gearedJoint }),
    jointB: field(identifier.optional(), { label: 'Joint at B', ...gearedJoint }),
    ...tail,
  }),
  z.strictObject({ ...head, type: z.literal('rail'), ...endFields, ...tail }),
]);

export type Joint = z.output<typeof jointSchema>;
