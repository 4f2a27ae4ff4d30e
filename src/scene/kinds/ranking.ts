// What a ranking, which is one of the cards, puts in order.
import { z } from 'zod';
import { field, identifier } from '../fields';

export const rankingFields = {
  tag: field(z.string().min(1).optional(), {
    label: 'Tag',
    help: 'The bodies that take part, with their copies. Left out, all that are dynamic.',
  }),
  finish: field(identifier.optional(), {
    label: 'Finish',
    help: 'A body finishes when it enters this region, or touches this body. A rule can finish it too.',
    reference: { kinds: ['body'], onDelete: 'field' },
  }),
  by: field(z.string().optional(), {
    label: 'Ranked by',
    dimension: '1',
    control: 'formula',
    help: 'Until they finish, the greatest value leads. Try it.x, or -it.y for a race downhill.',
  }),
  rows: field(z.int().min(1).max(50).default(8), { label: 'Most rows', dimension: '1' }),
};

/** What its formula may ask of each body. */
export const RANKED_QUANTITIES = ['x', 'y', 'angle', 'vx', 'vy', 'omega', 'speed', 'mass'] as const;

export const takesPart = ({ tag }: { tag?: string }, body: { tag?: string; motion: string }): boolean =>
  tag === undefined ? body.motion === 'dynamic' : body.tag === tag;
