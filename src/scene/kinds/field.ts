import { z } from 'zod';
import {
  ALL_LAYERS,
  commonFields,
  field,
  id,
  layerMask,
  name,
  nonNegative,
  number,
  positive,
  vec2,
  zeroVector,
} from '../fields';
import { readsPointer } from '../inputs';
import { defineKind } from '../kind';
import { swapsAxes } from '../transform';

const regionSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('box'),
    width: field(positive.default(4), { label: 'Width', unit: 'm', geometry: 'width' }),
    height: field(positive.default(3), { label: 'Height', unit: 'm', geometry: 'height' }),
  }),
  z.strictObject({
    type: z.literal('circle'),
    radius: field(positive.default(2), { label: 'Radius', unit: 'm', geometry: 'length' }),
  }),
]);

const head = { id, kind: z.literal('field'), name };
const tail = {
  position: field(zeroVector, { label: 'Centre', unit: 'm', geometry: 'point', settable: true }),
  region: field(regionSchema.optional(), { label: 'Region', help: 'Left out, it acts everywhere.', settable: true }),
  affects: field(layerMask.default(ALL_LAYERS), {
    label: 'Acts on layers',
    control: 'layers',
    section: 'Advanced',
    help: 'Light particles are on the first layer.',
  }),
  ...commonFields,
};

const gives = field(z.enum(['acceleration', 'force']).default('acceleration'), {
  label: 'Gives',
  help: 'An acceleration in m/s², the same for any mass, or a force in N.',
});

const law = field(z.enum(['constant', 'spring', 'inverse-square']).default('constant'), {
  label: 'Law',
  help: 'The strength alone, times the distance from the centre, or over its square.',
});

const DIMENSIONS = {
  force: { constant: 'N', spring: 'N/m', 'inverse-square': 'N·m²' },
  acceleration: { constant: 'm/s²', spring: '1/s²', 'inverse-square': 'm³/s²' },
};

const dimension = (block: { gives: z.output<typeof gives>; law?: z.output<typeof law> }): string =>
  DIMENSIONS[block.gives][block.law ?? 'constant'];

const ofState = { control: 'formula', help: 'Of x, y, vx, vy, mass and t.', dimension, geometry: 'vector' } as const;

const fieldSchema = z.discriminatedUnion('type', [
  z.strictObject({
    ...head,
    type: z.literal('uniform'),
    vector: field(
      vec2.default((): [number, number] => [5, 0]),
      { label: 'Strength', dimension, geometry: 'vector', settable: true },
    ),
    gives,
    ...tail,
  }),
  z.strictObject({
    ...head,
    type: z.literal('central'),
    law,
    strength: field(number.default(15), {
      label: 'Strength',
      dimension,
      help: 'Positive pulls toward the centre.',
      settable: true,
    }),
    gives,
    ...tail,
  }),
  z.strictObject({
    ...head,
    type: z.literal('vortex'),
    law,
    strength: field(number.default(10), {
      label: 'Strength',
      dimension,
      help: 'Positive turns counter-clockwise.',
      settable: true,
      geometry: 'spin',
    }),
    gives,
    ...tail,
  }),
  z.strictObject({
    ...head,
    type: z.literal('drag'),
    linear: field(nonNegative.default(1), { label: 'Linear drag', unit: 'N·s/m', settable: true }),
    quadratic: field(nonNegative.default(0), { label: 'Quadratic drag', unit: 'N·s²/m²', settable: true }),
    flow: field(zeroVector, { label: 'Flow', unit: 'm/s', geometry: 'vector', settable: true }),
    ...tail,
  }),
  z.strictObject({
    ...head,
    type: z.literal('buoyancy'),
    density: field(nonNegative.default(2), {
      label: 'Density',
      unit: 'kg/m²',
      byDepth: 'kg/m³',
      help: 'Of the liquid, which fills the region, or else all below the centre.',
      settable: true,
    }),
    damping: field(nonNegative.default(1), {
      label: 'Damping',
      unit: '1/s',
      help: 'A force of this times the displaced mass times the speed through the liquid.',
      settable: true,
    }),
    flow: field(zeroVector, { label: 'Flow', unit: 'm/s', geometry: 'vector', settable: true }),
    ...tail,
  }),
  z.strictObject({
    ...head,
    type: z.literal('formula'),
    x: field(z.string().default('-y'), { label: 'Along x', ...ofState }),
    y: field(z.string().default('x'), { label: 'Along y', ...ofState }),
    gives,
    ...tail,
  }),
]);

export type ForceField = z.output<typeof fieldSchema>;
export type ForceFieldOf<Type extends ForceField['type']> = Extract<ForceField, { type: Type }>;

export const fieldKind = defineKind(fieldSchema, {
  title: 'Force field',
  role: 'model',
  check: (object, report, lookup) => lookup.checkLiveFormulas(object, report),
  problem: null,
  anchors: null,
  quantities: {},
  formulaNames: () => ['x', 'y', 'vx', 'vy', 'mass'],
  inputs: (object) => ({ pointer: readsPointer(object) }),
  transformed(_, { changes: { region }, transform, isAlone }) {
    // Turned alone, it is only being aimed.
    if (isAlone || region?.type !== 'box' || !swapsAxes(transform)) return {};
    return { region: { ...region, width: region.height, height: region.width } };
  },
});
