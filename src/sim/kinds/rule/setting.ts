// The actions that change fields, a body's own variables among them.
import { parsePath, valueAt } from '../../../scene/field-path';
import { requireSettable } from '../../../scene/field-values';
import { ownersMeant } from '../../../scene/formula/changing';
import type { FieldAction } from '../../../scene/kinds/rule/actions';
import { targetOfField } from '../../../scene/kinds/rule/roles';
import { isSettable, STATE_FIELDS } from '../../../scene/settable';
import { type Compiler, eventQuantity } from './acting';

/** The fields that move on by themselves, or may be left out, by the quantity that says what they now are. */
const MEASURED = new Map<string, string>([
  ...Object.entries(STATE_FIELDS).map(([quantity, field]) => [field, quantity] as const),
  ['mass', 'mass'],
]);

/**
 * Setting a field of a named or tagged body sets it for the copies to come as well. A body of the event is changed
 * alone, and each copy is added to from its own value. Under a tag or a role, a body that lacks the field is passed over.
 */
export const changeField: Compiler<FieldAction> = (action, { rule, run, formula, targets }) => {
  const { settings, registry, live, formulas, assembly } = run;
  const { field, object, tag, role } = action;
  const fixed = action.type === 'set-field' ? action.to : undefined;
  const value = formula('value')!;
  const path = parsePath(field);
  const owners = ownersMeant(assembly.scene, rule.rule, action).filter(
    (owner) => !(tag ?? role) || object !== undefined || isSettable(owner, field),
  );
  if (fixed !== undefined) for (const owner of owners) requireSettable(owner, field, fixed);
  const ids = new Set(owners.map((owner) => ('id' in owner ? owner.id : 'world')));
  const numberIn = (owner: unknown): number => (valueAt(owner, path) as number | undefined) ?? 0;
  const isAdding = action.type === 'add-field';
  const areBodies = owners.every((owner) => 'kind' in owner && (owner.kind === 'body' || owner.kind === 'softBody'));
  const bodies = areBodies && (isAdding || !(object ?? tag)) ? targets(targetOfField(action)!) : undefined;
  const present = (index: number, id: string): number => {
    const quantity = MEASURED.get(field);
    return quantity ? eventQuantity(run, index, quantity) : numberIn(registry.bodyOf(index) ?? live.called(id));
  };
  return () => {
    if (!bodies)
      for (const id of ids) settings.set(id, field, fixed ?? value() + (isAdding ? numberIn(live.called(id)) : 0));
    for (const index of bodies?.() ?? []) {
      const { id } = registry.namesOf(index)!;
      if (ids.has(id)) settings.setOne(index, field, fixed ?? value() + (isAdding ? present(index, id) : 0));
    }
    if (path[0] === 'variables') formulas.refresh();
  };
};
