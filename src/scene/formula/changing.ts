// What can change while a scene runs, known before it does.
import type { Finding } from '../checks/finding';
import { describeAt } from '../describe';
import { parsePath } from '../field-path';
import { nameOf } from '../kind';
import type { Rule } from '../kinds/rule';
import { type Action, changesField, type FieldAction } from '../kinds/rule/actions';
import { candidates, targetOfField } from '../kinds/rule/roles';
import { message } from '../message';
import { originalId } from '../part-copies';
import { type Owner, ownerType } from '../references';
import { findObject, hasObject, objectFilter, objectsOfKind, type Scene } from '../scene';
import { isPoseField, isSettable } from '../settable';
import { namesInFormula } from './names';
import { derivedVariables } from './variables';

export const objectsWithFormulas = objectFilter(({ formulas }) => formulas !== undefined);

const actionsOf = (scene: Scene): Action[] =>
  objectsOfKind(scene, 'rule').flatMap((rule) => (rule.enabled ? rule.do : []));

const namesIn = (scene: Scene, text: string): string[] => namesInFormula(text, (id) => hasObject(scene, id));

/** The scene of a run that a program may change as a rule does. It is never saved. */
interface HostedScene extends Scene {
  /** Variables, and fields such as `rod.length`, that the run is to be built for. */
  hostNames?: readonly string[];
}

export const isHosted = (scene: HostedScene): boolean => scene.hostNames !== undefined;

export function withHostNames(scene: HostedScene, names: readonly string[]): HostedScene {
  return { ...scene, hostNames: [...new Set([...(scene.hostNames ?? []), ...names])] };
}

const setByHost = (scene: HostedScene): { id: string; field: string }[] =>
  (scene.hostNames ?? []).flatMap((name) => {
    const [id, ...path] = name.split('.');
    return id === 'world' || hasObject(scene, id) ? { id, field: path.join('.') } : [];
  });

/** Or by the program that hosts the run. */
export function variablesSetByRules(scene: Scene): Set<string> {
  return new Set([
    ...actionsOf(scene).flatMap((action) => ('variable' in action ? action.variable : [])),
    ...setByHost(scene).flatMap(({ id, field }) => (field === '' ? id : [])),
  ]);
}

/** Those that a rule sets, those whose formula reads the time or a quantity, and those that depend on any of them. */
export function changingVariables(scene: Scene): Set<string> {
  const changing = variablesSetByRules(scene);
  const changes = (name: string): boolean =>
    findObject(scene, name, 'variable') ? changing.has(name) : name === 't' || name.includes('.');
  for (const { id, formulas } of derivedVariables(scene).ordered)
    if (namesIn(scene, formulas?.value ?? '').some(changes)) changing.add(id);
  return changing;
}

/** A field whose formula uses a variable that changes in a run. */
export interface Follower {
  /** An object's id, or `world`. */
  id: string;
  owner: Owner;
  field: string;
  text: string;
  variable: string;
}

function followersIn(scene: Scene): Follower[] {
  let changing: Set<string> | undefined;
  return [scene.world, ...objectsWithFormulas(scene)].flatMap((owner) =>
    Object.entries(owner.formulas ?? {}).flatMap(([field, text]) => {
      if ('kind' in owner && owner.kind === 'variable' && field === 'value') return [];
      const variable = namesIn(scene, text).find((name) => (changing ??= changingVariables(scene)).has(name));
      return variable === undefined ? [] : { id: 'id' in owner ? owner.id : 'world', owner, field, text, variable };
    }),
  );
}

export const followingFields = (scene: Scene): Follower[] =>
  followersIn(scene).filter(({ owner, field }) => isSettable(owner, field));

/** The formulas that move each body which has no other way to move, by its id and then by their fields. */
export function trackedPoses(scene: Scene): Map<string, Map<string, string>> {
  const tracked = new Map<string, Map<string, string>>();
  for (const { id, field, text } of followingFields(scene)) {
    const body = findObject(scene, id, 'body');
    if (!body || body.template || !isPoseField(field)) continue;
    const isSteered = (body.follow ?? body.drive ?? body.control) !== undefined;
    if (body.motion === 'static' || (body.motion === 'kinematic' && !isSteered))
      tracked.set(id, (tracked.get(id) ?? new Map<string, string>()).set(field, text));
  }
  return tracked;
}

/** Whatever an action on a field may turn out to be about, whether or not it has the field. */
export function ownersMeant(scene: Scene, rule: Pick<Rule, 'when' | 'do'>, action: FieldAction): Owner[] {
  const target = targetOfField(action);
  if (!target) return [scene.world];
  const named = target.body !== undefined && hasObject(scene, target.body) ? scene.objects[target.body] : undefined;
  if (named && named.kind !== 'body' && named.kind !== 'softBody') return [named];
  const bodies = objectsOfKind(scene, 'body', 'softBody').map((body) => ({
    id: originalId(body.id),
    tag: body.tag,
    body,
  }));
  return candidates(bodies, rule, target).map(({ body }) => body);
}

/** The fields that a formula or a rule may set, by the id of their owner. */
export function changingFields(scene: Scene): Map<string, Set<string>> {
  const targets = objectsOfKind(scene, 'rule').flatMap((rule) =>
    (rule.enabled ? rule.do.filter(changesField) : []).flatMap((action) =>
      ownersMeant(scene, rule, action).map((owner) => ({
        id: 'id' in owner ? owner.id : 'world',
        field: action.field,
      })),
    ),
  );
  const fields = new Map<string, Set<string>>();
  for (const { id, field } of [...followingFields(scene), ...targets, ...setByHost(scene)])
    fields.set(id, (fields.get(id) ?? new Set<string>()).add(field));
  return fields;
}

/** A finding for each formula that changes in a run, in a field that cannot. The field keeps its first value. */
export function unfollowedFormulas(scene: Scene): Finding[] {
  return followersIn(scene).flatMap(({ id, owner, field, variable }): Finding[] => {
    if (isSettable(owner, field)) return [];
    const path = parsePath(field);
    const steps = path.map((_, depth) => describeAt(ownerType(owner), owner, path.slice(0, depth + 1))?.field.label);
    const labels = [...new Set(steps.flatMap((label) => label ?? []))];
    const problem = message(
      '{{name}}: {{field}} is fixed once a run starts, so it cannot follow {{variable}}, which changes in a run. Give it a number, or a variable that stays the same.',
      { name: 'id' in owner ? nameOf(owner) : id, field, variable },
    );
    const objectId = 'id' in owner ? id : undefined;
    return [{ ...problem, labels: { field: labels }, severity: 'warning', objectId, path }];
  });
}
