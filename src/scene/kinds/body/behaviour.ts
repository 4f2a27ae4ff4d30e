import { z } from 'zod';
import { field, off, positive } from '../../fields';
import { controlSchema } from './control';
import { labelSchema, spriteSchema, textureSchema, trailSchema } from './look';
import { driveSchema, followSchema, speedLimitSchema } from './motion';
import { shatterField } from './shatter';
import { EDGE_BEHAVIOURS } from '../../surroundings';

export const behaviourFields = {
  follow: field(followSchema.optional(), {
    label: 'Follow a path',
    section: 'Driven motion',
    help: 'Moves a kinematic body along a path.',
    geometry: 'none',
  }),
  drive: field(driveSchema.optional(), {
    label: 'Drive',
    section: 'Driven motion',
    help: 'Moves a kinematic body, whatever is in its way.',
    settable: true,
  }),
  speedLimit: field(speedLimitSchema.optional(), {
    label: 'Speed limits',
    section: 'Driven motion',
    geometry: 'none',
    settable: true,
  }),
  control: field(controlSchema.optional(), {
    label: 'Player control',
    section: 'Game',
    geometry: 'none',
    settable: true,
  }),
  shatter: shatterField,
  tag: field(z.string().min(1).optional(), {
    label: 'Tag',
    section: 'Game',
    help: 'Lets one rule speak of many bodies, such as every coin.',
  }),
  atEdges: field(z.enum(EDGE_BEHAVIOURS).optional(), {
    label: 'At the edges',
    section: 'Game',
    help: "Left out, what the world's edges say.",
  }),
  template: field(off, {
    label: 'Only as copies',
    section: 'Game',
    help: 'Absent from the run, except as copies made by an emitter or a rule.',
  }),
  texture: field(textureSchema.optional(), {
    label: 'Texture',
    section: 'Texture and label',
    help: 'A picture that is painted over the colour of its shapes.',
    frame: 'own',
    settable: true,
  }),
  label: field(labelSchema.optional(), { label: 'Label', section: 'Texture and label', frame: 'own', settable: true }),
  outlineTolerance: field(positive.optional(), {
    label: 'Outline tolerance',
    unit: 'm',
    section: 'Trail and sprite',
    help: 'Setting it in the editor traces the shapes from the sprite, to within this distance.',
    geometry: 'height',
  }),
  trail: field(trailSchema.optional(), { label: 'Trail', section: 'Trail and sprite' }),
  sprite: field(spriteSchema.optional(), {
    label: 'Sprite',
    section: 'Trail and sprite',
    frame: 'own',
    settable: true,
  }),
};
