import { z } from 'zod';
import { color, field, identifier, number, off, positive, zeroVector } from '../../fields';
import type { Transform } from '../../transform';

export const trailSchema = z.strictObject({
  style: field(z.enum(['line', 'dots']).default('line'), { label: 'Style' }),
  duration: field(positive.optional(), { label: 'Duration', unit: 's', help: 'Left out, 10 s of playback.' }),
  interval: field(positive.optional(), {
    label: 'Time between dots',
    unit: 's',
    help: 'Rounded to whole steps; left out, 0.1 s of playback.',
  }),
  color: field(color.optional(), { label: 'Colour', control: 'color', help: "Left out, the body's." }),
});

/** A dangling reference is allowed: the scene still opens, and shows a placeholder. */
export const imageReference = { kinds: ['image'], onDelete: 'nothing' } as const;

const frameRange = z.tuple([z.int().min(0), z.int().min(0)]);
const frames = (label: string): z.ZodOptional<typeof frameRange> =>
  field(frameRange.optional(), { label, help: 'First and last frame, counted from 0 along the rows.' });

export const spriteSchema = z.strictObject({
  image: field(identifier, { label: 'Image', reference: imageReference }),
  size: field(z.tuple([positive, positive]).optional(), {
    label: 'Size',
    unit: 'm',
    help: "Left out, it covers the body's shapes.",
    geometry: 'size',
  }),
  offset: field(zeroVector, { label: 'Offset', unit: 'm', geometry: 'point' }),
  angle: field(number.default(0), { label: 'Angle', unit: 'rad', geometry: 'angle' }),
  flipped: field(off, { label: 'Flipped' }),
  opacity: field(number.min(0).max(1).default(1), { label: 'Opacity', dimension: '1' }),
  showShapes: field(off, { label: 'Show the shapes too' }),
  clipped: field(off, { label: 'Only within the shapes', help: 'As on the pieces of a body that has been cut.' }),
  upright: field(off, { label: 'Stays upright' }),
  interval: field(positive.default(0.12), { label: 'Frame interval', unit: 's' }),
  loop: field(z.boolean().default(true), { label: 'Loop' }),
  frames: frames('Frames'),
  facing: field(z.enum(['none', 'mirror', 'four']).default('none'), {
    label: 'Facing',
    help: 'Chosen from the velocity. Mirror flips a sheet that faces right; four takes its rows as down, left, right and up.',
  }),
  animations: field(
    z
      .strictObject({
        idleDown: frames('Idle, down'),
        idleLeft: frames('Idle, left'),
        idleRight: frames('Idle, right'),
        idleUp: frames('Idle, up'),
        runDown: frames('Run, down'),
        runLeft: frames('Run, left'),
        runRight: frames('Run, right'),
        runUp: frames('Run, up'),
        jump: frames('In the air, rising'),
        fall: frames('In the air, falling'),
      })
      .optional(),
    { label: 'Animations', help: 'Left out, a row is the run and its first frame is the idle pose.' },
  ),
});

export const textureSchema = z.strictObject({
  image: field(identifier, { label: 'Image', reference: imageReference }),
  fit: field(z.enum(['tiled', 'stretched', 'once']).default('tiled'), {
    label: 'Layout',
    help: 'The picture repeats at its size, is stretched over the shapes, or shows once at its size.',
  }),
  size: field(
    z.tuple([positive, positive]).default((): [number, number] => [1, 1]),
    { label: 'Size', unit: 'm', help: 'Of one copy of the picture, unless it is stretched.', geometry: 'size' },
  ),
  scale: field(positive.default(1), { label: 'Magnification', dimension: '1' }),
  offset: field(zeroVector, { label: 'Offset', unit: 'm', help: "In the body's frame.", geometry: 'point' }),
  angle: field(number.default(0), { label: 'Angle', unit: 'rad', geometry: 'angle' }),
  flipped: field(off, { label: 'Flipped' }),
  opacity: field(number.min(0).max(1).default(1), { label: 'Opacity', dimension: '1' }),
  tinted: field(off, { label: 'Tinted', help: 'It is multiplied by the colour beneath, so a grey picture suits any.' }),
});

/** The colour of a shape that shows nothing but its picture. */
export const CLEAR = '#00000000';

export const labelSchema = z.strictObject({
  text: field(z.string().default(''), {
    label: 'Text',
    control: 'template',
    help: 'A formula in braces, such as {score}, shows its value.',
    settable: true,
  }),
  place: field(z.enum(['on-it', 'above-it']).default('on-it'), { label: 'Written' }),
  size: field(positive.optional(), {
    label: 'Text size',
    unit: 'm',
    help: 'Left out, it fits the body, or above it keeps one size on the screen.',
    geometry: 'height',
  }),
  color: field(color.optional(), { label: 'Colour', control: 'color', help: 'Left out, one that is easy to read.' }),
  offset: field(zeroVector, { label: 'Offset', unit: 'm', geometry: 'point' }),
  angle: field(number.default(0), { label: 'Angle', unit: 'rad', geometry: 'angle' }),
  upright: field(off, { label: 'Stays upright' }),
});

export type Texture = z.output<typeof textureSchema>;
export type Trail = z.output<typeof trailSchema>;
export type Sprite = z.output<typeof spriteSchema>;

/** What a mirror does to a sprite whose angle it has reversed. Top to bottom is left to right and half a turn. */
export function mirroredSprite(sprite: Sprite, { factors }: Transform): Sprite {
  const flipped = { ...sprite, flipped: !sprite.flipped };
  if (factors[1] < 0) return { ...flipped, angle: sprite.angle + Math.PI };
  // One that faces the way it moves is flipped by its mirrored motion already.
  return sprite.facing === 'none' ? flipped : { ...sprite, angle: 0 - sprite.angle };
}

/** The same for a texture. */
export function mirroredTexture(texture: Texture, { factors }: Transform): Texture {
  return { ...texture, flipped: !texture.flipped, angle: texture.angle + (factors[1] < 0 ? Math.PI : 0) };
}
