// The world's fields that surround a scene: its edges, camera, background, page and frame of reference.
import { z } from 'zod';
import type { Bounds } from '../math/bounds';
import { color, field, identifier, nonNegative, off, positive } from './fields';
import { imageReference } from './kinds/body/look';
import { pageField } from './page-options';
import { rectangle } from './rectangle';

export const EDGE_BEHAVIOURS = ['open', 'bounce', 'stop', 'wrap', 'remove', 'respawn'] as const;
export const SIDES = ['left', 'right', 'bottom', 'top'] as const;

export type EdgeBehaviour = (typeof EDGE_BEHAVIOURS)[number];
export type Side = (typeof SIDES)[number];

const behaviour = z.enum(EDGE_BEHAVIOURS).default('bounce');

const edgesSchema = z.strictObject({
  ...rectangle,
  left: field(behaviour, { label: 'Left' }),
  right: field(behaviour, { label: 'Right' }),
  bottom: field(behaviour, { label: 'Bottom' }),
  top: field(behaviour, { label: 'Top' }),
});

const cameraSchema = z.strictObject({
  follow: field(identifier, { label: 'Follows', reference: { kinds: ['body', 'softBody'], onDelete: 'block' } }),
  smoothing: field(nonNegative.default(0.25), {
    label: 'Smoothing',
    unit: 's',
    help: 'How long it takes to close most of the gap to the body.',
  }),
  height: field(positive.optional(), { label: 'View height', unit: 'm', help: 'Left out, the zoom is kept.' }),
  bounds: field(z.strictObject(rectangle).optional(), { label: 'Bounds', help: 'It shows nothing beyond these.' }),
});

const frameSchema = z.strictObject({
  object: field(identifier, {
    label: 'Seen from',
    reference: { kinds: ['body', 'softBody', 'centerOfMass'], onDelete: 'block' },
  }),
  turning: field(off, { label: 'Turns with it', help: 'Only a frame on a body can.' }),
});

const backgroundSchema = z.strictObject({
  color: field(color.optional(), { label: 'Colour', control: 'color' }),
  image: field(identifier.optional(), { label: 'Image', reference: imageReference }),
  ...rectangle,
  repeat: field(z.enum(['none', 'x', 'both']).default('none'), { label: 'Repeat' }),
});

const section = 'Game';

export const surroundingsFields = {
  edges: field(edgesSchema.optional(), {
    label: 'World edges',
    section,
    help: 'What becomes of a body or particle that reaches each side.',
  }),
  camera: field(cameraSchema.optional(), { label: 'Camera', section, settable: true }),
  background: field(backgroundSchema.optional(), { label: 'Background', section, settable: true }),
  showTime: field(off, { label: 'Show the time', section }),
  page: pageField,
  frame: field(frameSchema.optional(), {
    label: 'Frame of reference',
    section: 'Display',
    help: 'What the camera, arrows, trails and readings go by; left out, the ground. It does not change the run.',
  }),
};

export type Edges = z.output<typeof edgesSchema>;
export type Background = z.output<typeof backgroundSchema>;
export type Rectangle = Pick<Edges, keyof typeof rectangle>;

export function rectangleBounds({ center: [x, y], width, height }: Rectangle): Bounds {
  return { minX: x - width / 2, minY: y - height / 2, maxX: x + width / 2, maxY: y + height / 2 };
}
