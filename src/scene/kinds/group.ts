import { z } from 'zod';
import type { Report } from '../checks/finding';
import { commonFields, id, name } from '../fields';
import { defineKind, type Lookup } from '../kind';
import { message } from '../message';

/** Objects that are selected together. Each names it in its `group` field, and it has no effect on the run. */
const groupSchema = z.strictObject({ id, kind: z.literal('group'), name, ...commonFields });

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
