import type { Evaluate } from '../../../scene/formula';
import { EVENT_QUANTITIES, IMPACT_NAMES } from '../../../scene/kinds/rule/names';
import { hasObject } from '../../../scene/scene';
import type { RunServices } from '../../services';
import { type ActingRule, eventQuantity, roleCalled } from './acting';

/** The reader of a name such as `it.speed`, `other.health` or `impact.strength`. A body that lacks a variable has 0. */
export function readerOfEvent(name: string, rule: ActingRule, run: RunServices): Evaluate | undefined {
  const { registry, context } = run;
  if (Object.hasOwn(IMPACT_NAMES, name) && !hasObject(context.scene, 'impact')) {
    const key = IMPACT_NAMES[name as keyof typeof IMPACT_NAMES];
    return () => rule.meeting?.[key] ?? NaN;
  }
  const [head, key, ...more] = name.split('.');
  const role = roleCalled(context.scene, head);
  if (!role || more.length > 0) return undefined;
  if (EVENT_QUANTITIES.some((known) => known === key)) return () => eventQuantity(run, rule.roles[role], key);
  if (![...registry.allPrototypes()].some(({ body }) => Object.hasOwn(body.variables ?? {}, key))) return undefined;
  return () => {
    const index = rule.roles[role];
    return index < 0 ? NaN : (registry.bodyOf(index)?.variables?.[key] ?? 0);
  };
}
