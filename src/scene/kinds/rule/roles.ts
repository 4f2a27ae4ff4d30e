// Which of `it`, `other` and `copy` a rule has, and which its actions ask for.
import { type Action, type ActionOf, actionSchema, changesField, type FieldAction } from './actions';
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

/** Undefined if it is about the world. */
export const targetOfField = ({ object, tag, role }: FieldAction): Target | undefined =>
  (object ?? tag ?? role) === undefined ? undefined : { body: object, tag, role };

export const holderOf = ({ other, otherTag, otherRole = 'other' }: ActionOf<'attach'>): Target => ({
  body: other,
  tag: otherTag,
  role: otherRole,
});

function targetsIn(action: Action): (Target | undefined)[] {
  if (action.type === 'burst') return [{ ...action, role: action.at }];
  if (changesField(action)) return [targetOfField(action)];
  if (!takesTarget(action.type)) return [];
  return [{ role: 'it', ...(action as Target) }, action.type === 'attach' ? holderOf(action) : undefined];
}

export const rolesNeededBy = (action: Action): Role[] =>
  targetsIn(action).flatMap((target) => (target && roleOf(target)) ?? []);

/** Those of the scene's bodies and soft bodies that a target of this rule may turn out to be. */
export function candidates<Body extends { id: string; tag?: string }>(
  bodies: readonly Body[],
  rule: { when: Trigger; do: readonly Action[] },
  { body, tag, role }: Target,
): Body[] {
  if (body ?? tag) return bodies.filter((each) => (body ? each.id === body : each.tag === tag));
  if (role === 'copy') {
    const spawns = rule.do.filter(makesCopy);
    const isPlain = (action: Action): action is ActionOf<'spawn'> => action.type === 'spawn' && action.role !== 'copy';
    const found = spawns.every(isPlain) ? spawns.flatMap((spawn) => candidates(bodies, rule, spawn)) : [];
    return found.length > 0 ? found : [...bodies];
  }
  const when = rule.when as Partial<Extract<Trigger, { type: 'contact' }>>;
  const named = role === 'other' ? { body: when.other, tag: when.otherTag } : { body: when.body, tag: when.tag };
  return (named.body ?? named.tag) ? candidates(bodies, rule, named) : [...bodies];
}
