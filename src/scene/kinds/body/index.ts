import { z } from 'zod';
import { bodyArrowFields } from '../../display-fields';
import {
  collisionFields,
  commonFields,
  field,
  id,
  name,
  nonNegative,
  number,
  off,
  positive,
  vec2,
  zeroVector,
} from '../../fields';
import { behaviourFields } from './behaviour';
import { shapeSchema } from '../../shape';
import { dragFields } from '../../world';

export const bodySchema = z.strictObject({
  id,
  kind: z.literal('body'),
  name,
  motion: field(z.enum(['dynamic', 'static', 'kinematic']).default('dynamic'), { label: 'Motion' }),
  position: field(zeroVector, { label: 'Position', unit: 'm' }),
  angle: field(number.default(0), { label: 'Angle', unit: 'rad' }),
  velocity: field(zeroVector, { label: 'Velocity', unit: 'm/s', help: 'Of the centre of mass.' }),
  angularVelocity: field(number.default(0), { label: 'Spin', unit: 'rad/s' }),
  shapes: field(
    z.array(shapeSchema).default(() => []),
    { label: 'Shapes', help: 'With none, the body is a point mass that collides with nothing.' },
  ),
  mass: field(positive.optional(), {
    label: 'Mass',
    unit: 'kg',
    help: 'Left out, density times area, or 1 kg when that is zero.',
  }),
  density: field(nonNegative.default(1), { label: 'Density', unit: 'kg/m²' }),
  friction: field(nonNegative.default(0.5), { label: 'Kinetic friction' }),
  staticFriction: field(nonNegative.optional(), { label: 'Static friction', help: 'Left out, the same as friction.' }),
  restitution: field(nonNegative.default(0), { label: 'Restitution', help: '0 is dead, 1 is perfectly elastic.' }),
  rollingResistance: field(nonNegative.default(0), {
    label: 'Rolling resistance',
    section: 'Surface',
    help: 'A torque of this times the normal force times the radius opposes rolling.',
  }),
  surfaceSpeed: field(number.default(0), {
    label: 'Surface speed',
    unit: 'm/s',
    section: 'Surface',
    help: 'The surface runs clockwise, so the top of a conveyor carries things to the right.',
  }),
  centerOfMass: field(vec2.optional(), {
    label: 'Centre of mass',
    unit: 'm',
    section: 'Mass',
    help: "In the body's frame; left out, the centroid.",
  }),
  inertia: field(positive.optional(), {
    label: 'Inertia',
    unit: 'kg·m²',
    section: 'Mass',
    help: 'About the centre of mass; left out, that of the shapes.',
  }),
  fixedRotation: field(off, { label: 'Fixed rotation', section: 'Mass' }),
  gravityScale: field(number.default(1), { label: 'Gravity scale', section: 'Applied forces' }),
  force: field(zeroVector, { label: 'Applied force', unit: 'N', section: 'Applied forces' }),
  forceFrame: field(z.enum(['world', 'body']).default('world'), { label: 'Force frame', section: 'Applied forces' }),
  torque: field(number.default(0), { label: 'Applied torque', unit: 'N·m', section: 'Applied forces' }),
  air: field(z.strictObject(dragFields).optional(), {
    label: 'Own air drag',
    section: 'Resistance',
    help: "Left out, the world's.",
  }),
  groundFriction: field(nonNegative.optional(), {
    label: 'Ground friction',
    unit: 'm/s²',
    section: 'Resistance',
    help: "Left out, the world's.",
  }),
  angularDamping: field(nonNegative.default(0), { label: 'Spin damping', unit: '1/s', section: 'Resistance' }),
  sensor: field(off, { label: 'Sensor', section: 'Collision', help: 'Notices what touches it, and stops nothing.' }),
  ...collisionFields,
  collisionGroup: field(z.int().default(0), {
    label: 'Collision group',
    section: 'Collision',
    help: 'Members of one positive group always collide, and of one negative group never.',
  }),
  ...behaviourFields,
  ...bodyArrowFields,
  ...commonFields,
});

export type Body = z.output<typeof bodySchema>;
