import { z } from 'zod';
import { field, positive } from '../../fields';

/** Of one body at a time. */
export const MOST_PIECES = 100;
export const USUAL_PIECES = 12;

const shatterSchema = z.strictObject({
  speed: field(positive.default(4), {
    label: 'Impact speed',
    unit: 'm/s',
    geometry: 'none',
    help: 'Against anything as heavy as itself, or fixed. What has a quarter of its mass must be twice as fast.',
  }),
  pieces: field(z.int().min(2).max(MOST_PIECES).default(USUAL_PIECES), { label: 'Piece count' }),
  again: field(z.int().min(0).max(3).default(0), {
    label: 'Shatters again',
    help: 'How many more times its pieces can shatter in their turn.',
    settable: false,
  }),
  life: field(positive.optional(), { label: 'Pieces last', unit: 's', help: 'Left out, they stay.' }),
});

export const shatterField = field(shatterSchema.optional(), {
  label: 'Shatters',
  section: 'Game',
  help: 'A hard enough blow breaks it into loose pieces, even if it is static.',
  settable: true,
});
