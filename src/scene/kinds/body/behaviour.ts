import { z } from 'zod';
import { field, off } from '../../fields';
import { controlSchema } from './control';
import { spriteSchema, trailSchema } from './look';
import { driveSchema, followSchema, speedLimitSchema } from './motion';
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
  trail: field(trailSchema.optional(), { label: 'Trail', section: 'Trail and sprite' }),
  sprite: field(spriteSchema.optional(), {
    label: 'Sprite',
    section: 'Trail and sprite',
    frame: 'own',
    settable: true,
  }),
};
