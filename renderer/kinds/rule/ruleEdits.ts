import { describe, type VariantsType } from '../../../src/scene/describe';
import { addObject, freshId, insertObjects } from '../../../src/scene/edit';
import { plainScene } from '../../../src/scene/edit/draft';
import { parsePath } from '../../../src/scene/field-path';
import { numberTypeAt } from '../../../src/scene/formula/apply';
import { ownersMeant } from '../../../src/scene/formula/changing';
import type { Rule } from '../../../src/scene/kinds/rule';
import { type Action, type ActionOf, actionSchema, type FieldAction } from '../../../src/scene/kinds/rule/actions';
import { candidates, makesCopy, rolesAt } from '../../../src/scene/kinds/rule/roles';
import { rolesOf, type Trigger } from '../../../src/scene/kinds/rule/triggers';
import { message, PlumbError } from '../../../src/scene/message';
import type { Owner } from '../../../src/scene/references';
import { createObject, findObject, hasObject, objectsOfKind, type Scene } from '../../../src/scene/scene';
import { settableFields } from '../../../src/scene/settable';
import { currentScene, currentSelection, edit } from '../../editor/document';
import { usePreferences } from '../../ui/preferences';

/** With bodies selected, the new rule is about their touching. */
export function addRule(): void {
  const [body, other] = currentSelection().filter(
    (id) => findObject(currentScene(), id, 'body') ?? findObject(currentScene(), id, 'softBody'),
  );
  const when: Trigger = body ? { type: 'contact', body, ...(other && { other }) } : { type: 'start' };
  edit('Add a rule', (draft) => [addObject(draft, { kind: 'rule', when })]);
  usePreferences.setState({ inspectorOpen: true });
}

const GAME_VARIABLES = [
  { id: 'score', value: 0 },
  { id: 'lives', value: 3 },
];

/** A variable that shows on screen: first the score, then the lives. */
export function addGameVariable(draft: Scene): string {
  const { id, value } = GAME_VARIABLES.find((known) => !hasObject(draft, known.id)) ?? {
    id: freshId(draft, 'count'),
    value: 0,
  };
  insertObjects(draft, [createObject({ id, kind: 'variable', value, onScreen: true })]);
  return id;
}

/** Whether, of an event's two bodies, the player controls the first and not the second. */
function playerComesFirst(scene: Scene, when: Trigger): boolean {
  if (when.type !== 'contact' && when.type !== 'enter' && when.type !== 'leave') return false;
  const isPlayer = (id?: string, tag?: string): boolean =>
    objectsOfKind(scene, 'body').some((body) => body.control && (id ? body.id === id : tag && body.tag === tag));
  return isPlayer(when.body, when.tag) && !isPlayer(when.other, when.otherTag);
}

/** The names of the variables that bodies have of their own. */
export const ownVariables = (scene: Scene): string[] => [
  ...new Set(objectsOfKind(scene, 'body').flatMap(({ variables = {} }) => Object.keys(variables))),
];

/** The target that suits a body's variable: a body of the event that has it, or else any body that does. */
function targetWith(scene: Scene, rule: Rule, place: number, name: string): Record<string, string | undefined> {
  const having = objectsOfKind(scene, 'body').filter(({ variables = {} }) => Object.hasOwn(variables, name));
  const role = rolesAt(rule, place).find((each) => candidates(having, rule, { role: each }).length > 0);
  return role ? { role } : { object: having[0].id };
}

/** Turns an action on one of the scene's variables into the same on a body's. */
export function changeOwnVariable(scene: Scene, rule: Rule, place: number, name: string): void {
  const { type, value } = rule.do[place] as ActionOf<'add' | 'set'>;
  const own = { type: `${type}-field`, field: `variables.${name}`, value };
  rule.do[place] = actionSchema.parse({ ...own, ...targetWith(scene, rule, place, name) });
}

/** Bodies under one tag are much alike, so the fields of a few will do. */
const MOST_OWNERS = 20;

/** The fields that an action can change, a body's variables first, each with an object that has it. */
export function fieldsOffered(scene: Scene, rule: Rule, action: object): Map<string, Owner> {
  const isOwn = (field: string): boolean => field.startsWith('variables.');
  const hasOwn = (owner: Owner): number => Number('variables' in owner);
  const owners = ownersMeant(scene, rule, action as FieldAction).toSorted((a, b) => hasOwn(b) - hasOwn(a));
  const all = owners.slice(0, MOST_OWNERS).flatMap((owner) =>
    settableFields(owner)
      .filter((field) => (action as Action).type === 'set-field' || numberTypeAt(owner, parsePath(field)))
      .map((field) => [field, owner] as const),
  );
  return new Map(all.toSorted(([a], [b]) => Number(isOwn(b)) - Number(isOwn(a))));
}

const needsRigid = (type: Action['type']): boolean =>
  ['spawn', 'glide', 'progress', 'finish', 'shatter', 'attach', 'attach-point'].includes(type);

/** It starts with the event's body or the new copy if there is one, and otherwise with the world's gravity. */
function newFieldAction(scene: Scene, rule: Rule, type: FieldAction['type']): Action {
  const role = rolesAt(rule, rule.do.length).find((each) => each !== 'other');
  const [field] = role ? fieldsOffered(scene, rule, { type: 'add-field', role }).keys() : [];
  return actionSchema.parse({ type, ...(field && { role, field }) });
}

/** An action that works as it stands: it names whatever it needs, and makes a score if there is nothing to count. */
export function newAction(draft: Scene, rule: Rule, type: Action['type']): Action {
  const scene = plainScene(draft);
  if (type === 'set-field' || type === 'add-field') return newFieldAction(scene, rule, type);
  const keys = (describe(actionSchema) as VariantsType).variants.get(type)?.fields.map(({ key }) => key) ?? [];
  const bodies = objectsOfKind(scene, 'body');
  const fits = {
    spawn: bodies.findLast((body) => body.template),
    progress: bodies.findLast((body) => body.follow),
    remove: bodies.findLast((body) => !body.control && (body.sensor || body.motion !== 'static')),
  };
  const soft = needsRigid(type) ? undefined : objectsOfKind(scene, 'softBody').at(-1);
  const body =
    fits[type as keyof typeof fits] ?? bodies.findLast(({ motion }) => motion !== 'static') ?? soft ?? bodies.at(-1);
  const named: Record<string, string> = {};
  if (keys.includes('variable')) {
    named.variable = objectsOfKind(scene, 'variable').find(({ onScreen }) => onScreen)?.id ?? addGameVariable(draft);
  } else if (type === 'sound') {
    for (const { id } of objectsOfKind(scene, 'sound')) named.sound = id;
  } else if (type === 'spawn-part') {
    const group = objectsOfKind(scene, 'group').findLast((each) => each.group === undefined);
    if (!group) throw new PlumbError(message('Group some bodies first. The group is the part.'));
    named.part = group.id;
  } else if (type === 'cut') {
    const connector = objectsOfKind(scene, 'joint', 'spring', 'rope').at(-1);
    if (!connector) throw new PlumbError(message('Add a joint, a spring or a rope first.'));
    named.connector = connector.id;
  } else if (type === 'burst') {
    named.emitter = objectsOfKind(scene, 'emitter').at(-1)?.id ?? addSparks(draft);
  } else if (type !== 'spawn' && keys.includes('role') && rule.do.some(makesCopy)) {
    named.role = 'copy';
  } else if (type === 'spawn' || (keys.includes('role') && rolesOf(rule.when).length === 0)) {
    if (!body) throw new PlumbError(message('Draw a body first.'));
    named.body = body.id;
  } else if (type === 'remove' && playerComesFirst(scene, rule.when)) {
    named.role = 'other';
  }
  if (type === 'attach' && !rolesOf(rule.when).includes('other')) {
    const holder = bodies.findLast(({ id }) => id !== named.body) ?? body;
    if (holder) named.other = holder.id;
  }
  return actionSchema.parse({ type, ...named });
}

function addSparks(draft: Scene): string {
  const spread = { speed: 2, angle: Math.PI };
  return addObject(draft, { kind: 'emitter', rate: 0, lifetime: 0.6, velocity: [0, 3], spread }, 'sparks');
}
