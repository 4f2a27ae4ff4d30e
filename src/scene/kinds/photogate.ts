import { z } from 'zod';
import type { Vec2 } from '../../math/vec2';
import { commonFields, field, id, identifier, name, positive, vec2, zeroVector } from '../fields';
import { defineKind } from '../kind';
import { message } from '../message';

const photogateSchema = z.strictObject({
  id,
  kind: z.literal('photogate'),
  name,
  shows: field(z.enum(['speed', 'period']).default('speed'), {
    label: 'Shows',
    help: 'The time blocked and the speed, or the count and the period.',
  }),
  after: field(identifier.optional(), {
    label: 'Timed from',
    help: 'The photogate from which its interval is timed.',
    reference: { kinds: ['photogate'], onDelete: 'field' },
  }),
  body: field(identifier.optional(), {
    label: 'Blocked only by',
    help: 'Left out, any body that is not static.',
    reference: { kinds: ['body'], onDelete: 'field' },
  }),
  flagWidth: field(positive.optional(), {
    label: 'Flag width',
    unit: 'm',
    help: 'The speed is this over the time blocked. Left out, the way that the body went in that time.',
    geometry: 'length',
  }),
  position: field(zeroVector, { label: 'Position', unit: 'm', help: 'Of one end of the beam.', geometry: 'point' }),
  beam: field(
    vec2.default((): Vec2 => [0, 1]),
    { label: 'Beam', unit: 'm', help: 'From that end to the other.', geometry: 'offset' },
  ),
  ...commonFields,
});

export type Photogate = z.output<typeof photogateSchema>;

/** The quantities that it shows on the canvas. */
export function shownByGate({ shows, after }: Photogate): ('duration' | 'speed' | 'interval' | 'count' | 'period')[] {
  if (shows === 'period') return ['count', 'period'];
  return after === undefined ? ['duration', 'speed'] : ['duration', 'speed', 'interval'];
}

export const photogateKind = defineKind(photogateSchema, {
  title: 'Photogate',
  role: 'model',
  check({ id, beam }, report) {
    if (beam[0] === 0 && beam[1] === 0) report('warning', ['beam'], message('{{id}}: its beam has no length.', { id }));
  },
  problem: null,
  anchors: null,
  quantities: {
    speed: { label: 'Speed', unit: 'm/s' },
    duration: { label: 'Time blocked', unit: 's' },
    interval: { label: 'Time between gates', unit: 's', when: ({ after }) => after !== undefined },
    period: { label: 'Period', unit: 's' },
    count: { label: 'Count' },
    blockedAt: { label: 'Blocked at', unit: 's' },
    clearedAt: { label: 'Cleared at', unit: 's' },
    blocked: { label: 'Blocked' },
  },
  isCheckedLocally: () => true,
  isWatching: () => true,
  watch: (gate) => ({ formulas: ['blocked', ...shownByGate(gate)].map((quantity) => `${gate.id}.${quantity}`) }),
});
