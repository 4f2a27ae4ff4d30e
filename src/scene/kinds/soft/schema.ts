import { z } from 'zod';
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
  zeroVector,
} from '../../fields';
import { shapeSchema } from '../../shape';
import { showName } from '../../display-fields';

/** What a body's shape may have of its own. A soft body is of one material. */
export const OWN_MATERIAL = {
  density: true,
  friction: true,
  staticFriction: true,
  restitution: true,
  rollingResistance: true,
  surfaceSpeed: true,
  sensor: true,
  layers: true,
  collidesWith: true,
  collisionGroup: true,
  color: true,
} as const;

const [circle, box, capsule, polygon, chain] = shapeSchema.options;
const plainShape = z.discriminatedUnion('type', [
  circle.omit(OWN_MATERIAL),
  box.omit(OWN_MATERIAL),
  capsule.omit(OWN_MATERIAL),
  polygon.omit(OWN_MATERIAL),
  chain.omit(OWN_MATERIAL),
]);

export const isSolid = ({ filling }: { filling: string }): boolean => filling === 'solid';
export const isGas = ({ filling }: { filling: string }): boolean => filling === 'gas';

export const softBodySchema = z.strictObject({
  id,
  kind: z.literal('softBody'),
  name,
  filling: field(z.enum(['solid', 'gas']).default('solid'), {
    label: 'Filling',
    help: 'An elastic solid, or a skin that a gas holds out.',
  }),
  youngsModulus: field(positive.optional(), {
    label: "Young's modulus",
    unit: 'N/m',
    byDepth: 'Pa',
    help: 'Of a solid. Left out, that of a jelly of its size and density.',
    settable: isSolid,
  }),
  poissonRatio: field(z.number().min(0).max(0.5).default(0.35), {
    label: "Poisson's ratio",
    dimension: '1',
    help: 'Of a solid: how much it narrows as it is stretched.',
    settable: isSolid,
  }),
  pressure: field(positive.optional(), {
    label: 'Pressure',
    unit: 'N/m',
    byDepth: 'Pa',
    help: 'Of a gas, in the area as drawn; pressure times area stays constant. Left out, enough to keep it plump.',
    settable: isGas,
  }),
  skinStiffness: field(positive.optional(), {
    label: 'Skin stiffness',
    unit: 'N',
    help: 'Round a gas: the tension that would double its length. Left out, a firm skin for its size and density.',
    settable: isGas,
  }),
  damping: field(z.number().min(0).max(100).default(0.15), {
    label: 'Damping ratio',
    dimension: '1',
    help: 'Of its slowest wobble, roughly: at 1 it does not wobble. Its motion as a whole is left alone.',
    settable: true,
  }),
  showStress: field(off, {
    label: 'Show stress',
    help: 'Colours it by the stress in it, or by the tension of its skin.',
  }),
  position: field(zeroVector, { label: 'Position', unit: 'm', geometry: 'point' }),
  angle: field(number.default(0), { label: 'Angle', unit: 'rad', geometry: 'angle' }),
  velocity: field(zeroVector, { label: 'Velocity', unit: 'm/s', help: 'Of the centre of mass.', geometry: 'vector' }),
  angularVelocity: field(number.default(0), { label: 'Spin', unit: 'rad/s', geometry: 'spin' }),
  shapes: field(z.array(plainShape).min(1), {
    label: 'Shapes',
    help: 'They are united. A closed chain stands for what it encloses, and an open one for a strip.',
    frame: 'own',
  }),
  mass: field(positive.optional(), { label: 'Mass', unit: 'kg', help: 'Left out, density times area.' }),
  density: field(positive.default(1), { label: 'Density', unit: 'kg/m²', byDepth: 'kg/m³' }),
  friction: field(nonNegative.default(0.5), { label: 'Kinetic friction', dimension: '1', settable: true }),
  staticFriction: field(nonNegative.optional(), {
    label: 'Static friction',
    dimension: '1',
    help: 'Left out, the same as friction.',
    settable: true,
  }),
  gravityScale: field(number.default(1), { label: 'Gravity scale', dimension: '1', section: 'Advanced' }),
  stressScale: field(positive.optional(), {
    label: 'Stress at full colour',
    unit: 'N/m',
    byDepth: 'Pa',
    section: 'Advanced',
    help: 'Left out, the colours follow the greatest stress in it.',
  }),
  fineness: field(z.int().min(1).max(4).default(1), {
    label: 'Fineness',
    section: 'Advanced',
    help: 'Of its mesh: 2 has twice as many points along the outline.',
  }),
  tag: field(z.string().min(1).optional(), {
    label: 'Tag',
    section: 'Game',
    help: 'Lets one rule speak of many bodies, such as every coin.',
  }),
  showName,
  ...collisionFields,
  ...commonFields,
});

export type SoftBody = z.output<typeof softBodySchema>;
