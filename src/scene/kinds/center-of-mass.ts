import { z } from 'zod';
import type { Finding } from '../checks/finding';
import { bodyArrowFields } from '../display-fields';
import { commonFields, field, id, identifier, name } from '../fields';
import { type AnyObject, defineKind, nameOf, warningAbout } from '../kind';
import { message } from '../message';
import { MOMENTUM_AND_ENERGY, MOTION_QUANTITIES } from '../quantity';
import { trailSchema } from './body/look';

/** The kinds that have mass. */
export const MATTER = ['body', 'softBody', 'rope', 'cloth'] as const;

export const memberList = z.array(identifier).default(() => []);

export function noMembersProblem(object: AnyObject & { members: string[] }): Finding | undefined {
  if (object.members.length > 0) return undefined;
  const text = message('{{name}} has no members, so it measures nothing. Add some in the inspector.', {
    name: nameOf(object),
  });
  return warningAbout(object, text);
}

const centerOfMassSchema = z.strictObject({
  id,
  kind: z.literal('centerOfMass'),
  name,
  members: field(memberList, {
    label: 'Members',
    help: 'A template stands for its copies.',
    reference: { kinds: MATTER, onDelete: 'field' },
  }),
  showVelocity: field(bodyArrowFields.showVelocity, { label: 'Show velocity' }),
  showAcceleration: field(bodyArrowFields.showAcceleration, { label: 'Show acceleration' }),
  trail: field(trailSchema.optional(), { label: 'Trail' }),
  ...commonFields,
});

export type CenterOfMass = z.output<typeof centerOfMassSchema>;

const { px, py, angularMomentum, kinetic } = MOMENTUM_AND_ENERGY;
const { ax, ay, acceleration, ...placeAndVelocity } = MOTION_QUANTITIES;

export const centerOfMassKind = defineKind(centerOfMassSchema, {
  title: 'Centre of mass',
  role: 'instrument',
  check: null,
  problem: noMembersProblem,
  anchors: null,
  quantities: {
    ...placeAndVelocity,
    px,
    py,
    kinetic,
    internalKinetic: { label: 'Internal kinetic energy', unit: 'J' },
    angularMomentum,
    ax,
    ay,
    acceleration,
    mass: { label: 'Mass', unit: 'kg' },
  },
  watch: ({ showVelocity, showAcceleration }) => ({ diagram: showVelocity || showAcceleration }),
  goesWith: () => 'all',
  supports: ({ members }) => members,
});
