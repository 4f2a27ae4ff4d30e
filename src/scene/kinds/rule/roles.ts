// Which of `it`, `other` and `copy` a rule has, and which its actions ask for.
import { type Action, actionSchema } from './actions';
import type { Role, Target } from './slots';
import { rolesOf, type Trigger } from './triggers';

const TARGETING = new Set<string>(
  actionSchema.options.flatMap(({ shape }) => ('role' in shape ? shape.type.value : [])),
);

export const takesTarget = (type: Action['type']): boolean => TARGETING.has(type);

export const makesCopy = ({ type }: Action): boolean => type.startsWith('spawn');

/** Those that the action at this place in the rule may use. */
export function rolesAt(rule: { when: Trigger; do: Action[] }, place: number): Role[] {
  return [...rolesOf(rule.when), ...(rule.do.slice(0, place).some(makesCopy) ? (['copy'] as const) : [])];
}

const roleOf = ({ body, tag, role }: Target): Role | undefined => (body || tag ? undefined : role);

export function rolesNeededBy(action: Action): Role[] {
  if (action.type === 'burst') return [roleOf({ ...action, role: action.at }) ?? []].flat();
  return [(takesTarget(action.type) && roleOf({ role: 'it', ...(action as Target) })) || []].flat();
}
