// The world's fields that surround a scene: its edges, camera, background, page and frame of reference.
import { z } from 'zod';
import type { Bounds } from '../math/bounds';
import { color, field, identifier, nonNegative, number, off, positive } from './fields';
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

const repeat = z.enum(['none', 'x', 'both']);

export const layerSchema = z.strictObject({
  image: field(identifier, { label: 'Image', reference: imageReference }),
  parallax: field(nonNegative.default(0.5), {
    label: 'Parallax',
    dimension: '1',
    help: 'How fast it passes as the view moves: 0 stands still like the sky, and 1 keeps up with the bodies.',
  }),
  ...rectangle,
  repeat: field(repeat.default('x'), { label: 'Repeat' }),
  opacity: field(number.min(0).max(1).default(1), { label: 'Opacity', dimension: '1' }),
  below: field(color.optional(), {
    label: 'Colour below',
    control: 'color',
    help: 'Fills the view below it, as the ground of a row of hills does.',
  }),
});

const on = z.boolean().default(true);

const marksSchema = z.strictObject({
  joints: field(on, { label: 'Joints' }),
  hatching: field(on, { label: 'Hatching' }),
  spokes: field(on, { label: 'Spokes' }),
  sensors: field(on, { label: 'Sensors' }),
  paths: field(on, { label: 'Paths' }),
  emitters: field(on, { label: 'Emitters' }),
  fields: field(on, { label: 'Force fields' }),
  edges: field(on, { label: 'World edges' }),
  grid: field(on, { label: 'Grid' }),
});

const backgroundSchema = z.strictObject({
  color: field(color.optional(), { label: 'Colour', control: 'color' }),
  image: field(identifier.optional(), { label: 'Image', reference: imageReference }),
  ...rectangle,
  repeat: field(repeat.default('none'), { label: 'Repeat' }),
  layers: field(z.array(layerSchema).max(16).optional(), {
    label: 'Parallax layers',
    help: 'Pictures over the background and behind the bodies, from the back to the front.',
  }),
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
  hideInPlay: field(marksSchema.optional(), {
    label: 'Hide in play',
    section,
    help: "The editor's marks that a run leaves out.",
  }),
  showTime: field(off, { label: 'Show the time', section }),
  page: pageField,
  frame: field(frameSchema.optional(), {
    label: 'Frame of reference',
    section: 'Display',
    help: 'What the camera, arrows, trails and readings go by; left out, the ground. It does not change the run.',
  }),
};

export type Edges = z.output<typeof edgesSchema>;
export type Layer = z.output<typeof layerSchema>;
export type Rectangle = Pick<Edges, keyof typeof rectangle>;

export function rectangleBounds({ center: [x, y], width, height }: Rectangle): Bounds {
  return { minX: x - width / 2, minY: y - height / 2, maxX: x + width / 2, maxY: y + height / 2 };
}
