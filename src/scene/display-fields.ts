import { z } from 'zod';
import { field, off, positive } from './fields';

const section = 'Arrows';
const help = 'What the length of the scale bar stands for; left out, chosen to suit the scene.';

export const showName = field(off, { label: 'Show its name', help: 'On the canvas. Without a name, its id.' });

export const bodyArrowFields = {
  showForces: field(off, { label: 'Show forces', section }),
  showComponents: field(z.enum(['none', 'xy', 'surface']).default('none'), {
    label: 'Components',
    section,
    help: 'Splits each arrow along x and y, or along and across the surface or rod that holds the body.',
  }),
  showVelocity: field(off, { label: 'Show velocity', section }),
  showAcceleration: field(off, { label: 'Show acceleration', section }),
};

export const worldDisplayFields = {
  showNames: field(off, { label: 'Show names', help: 'Of every body that can move, and of every other that has one.' }),
  massUnit: field(z.enum(['kg', 'g']).default('kg'), {
    label: 'Masses in',
    section: 'Display',
    help: 'The unit in which the editor shows and takes masses. Files and formulas keep kilograms.',
  }),
  playbackSpeed: field(positive.default(1), {
    label: 'Playback speed',
    unit: 's/s',
    section: 'Display',
    help: 'Simulated seconds for each real one, when the scene is opened.',
  }),
  arrowScales: field(
    z
      .strictObject({
        force: field(positive.optional(), { label: 'Force', unit: 'N', help }),
        velocity: field(positive.optional(), { label: 'Velocity', unit: 'm/s', help }),
        acceleration: field(positive.optional(), { label: 'Acceleration', unit: 'm/s²', help }),
      })
      .optional(),
    { label: 'Arrow scales', section: 'Display' },
  ),
};
