import { type FieldPath, valueAt } from '../../../src/scene/field-path';
import type { Scene } from '../../../src/scene/scene';
import type { Subject } from '../../fields/subject';
import { changeOwners, showRefusal, writeValue } from '../../fields/write';
import type { Clause } from './sentences';

export interface SlotProps {
  /** One rule. */
  subject: Subject;
  /** Of the trigger or the action. */
  path: FieldPath;
  slot: string;
}

export const clauseOf = ({ subject, path }: SlotProps): Clause => valueAt(subject.owners[0], path) as Clause;

export function write({ subject, path }: SlotProps, values: (draft: Scene) => Record<string, unknown>): void {
  const refusal = changeOwners(subject, 'Edit a rule', (rule, draft) => {
    for (const [key, value] of Object.entries(values(draft))) writeValue(rule, [...path, key], value, subject);
  });
  showRefusal(refusal);
}
