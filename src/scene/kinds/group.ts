import { z } from 'zod';
import type { Report } from '../checks/finding';
import { commonFields, field, id, identifier, name, vec2 } from '../fields';
import { defineKind, type Lookup } from '../kind';
import { message } from '../message';

const memberSchema = z.strictObject({
  object: field(identifier, { label: 'Object', reference: { kinds: [], onDelete: 'block' } }),
  key: field(z.string(), { label: 'Name', help: 'The members of one key correspond, from instance to instance.' }),
  own: field(
    z.array(z.string()).default(() => []),
    { label: 'Overrides', help: 'The fields that do not follow the other instances.' },
  ),
});

const linkSchema = z.strictObject({
  part: field(z.string(), { label: 'Part', help: 'The same in all the instances.' }),
  flips: field(
    vec2.default((): [number, number] => [1, 1]),
    {
      label: 'Mirroring',
      help: '−1 for an axis of its members that has been flipped.',
      dimension: '1',
      geometry: 'vector',
      frame: 'own',
    },
  ),
  members: field(
    z.array(memberSchema).default(() => []),
    { label: 'Members' },
  ),
});

/** Objects that are selected together, and that a rule can spawn together. Each names it in its `group` field. */
const groupSchema = z.strictObject({
  id,
  kind: z.literal('group'),
  name,
  copies: field(z.int().min(1).max(2500).optional(), {
    label: 'Most alive',
    dimension: '1',
    help: 'Of the copies that are spawned. Beyond that, the oldest goes. Left out, 20.',
  }),
  link: field(linkSchema.optional(), {
    label: 'Linked part',
    control: 'none',
    help: 'The editor changes all the instances of a part alike. A run takes no notice of it.',
  }),
  ...commonFields,
});

export type Group = z.output<typeof groupSchema>;

export const MAX_GROUP_DEPTH = 32;

export function checkGroup({ id }: Group, report: Report, lookup: Lookup): void {
  const around = lookup.groupsAround(id);
  if (around.includes(id)) {
    report('fatal', ['group'], message('{{id}}: a group cannot be inside itself.', { id }));
  } else if (around.length >= MAX_GROUP_DEPTH) {
    const problem = message('{{id}}: groups can be nested at most {{limit}} deep.', { id, limit: MAX_GROUP_DEPTH });
    report('fatal', ['group'], problem);
  }
}

export const groupKind = defineKind(groupSchema, {
  title: 'Group',
  role: 'model',
  check: checkGroup,
  problem: null,
  anchors: null,
  quantities: {},
});
