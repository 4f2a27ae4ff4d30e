import { describe, type VariantsType } from '../../../src/scene/describe';
import { addObject, freshId, insertObjects } from '../../../src/scene/edit';
import { plainScene } from '../../../src/scene/edit/draft';
import type { Rule } from '../../../src/scene/kinds/rule';
import { type Action, actionSchema } from '../../../src/scene/kinds/rule/actions';
import { makesCopy } from '../../../src/scene/kinds/rule/roles';
import { rolesOf, type Trigger } from '../../../src/scene/kinds/rule/triggers';
import { message, PlumbError } from '../../../src/scene/message';
import { createObject, findObject, hasObject, objectsOfKind, type Scene } from '../../../src/scene/scene';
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

/** Whether a trigger or an action of this type cannot name a soft body. */
export const needsRigid = (type: unknown): boolean =>
  type === 'spawn' || type === 'glide' || type === 'progress' || type === 'finish';

/** An action that works as it stands: it names whatever it needs, and makes a score if there is nothing to count. */
export function newAction(draft: Scene, rule: Rule, type: Action['type']): Action {
  const scene = plainScene(draft);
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
  return actionSchema.parse({ type, ...named });
}

function addSparks(draft: Scene): string {
  const spread = { speed: 2, angle: Math.PI };
  return addObject(draft, { kind: 'emitter', rate: 0, lifetime: 0.6, velocity: [0, 3], spread }, 'sparks');
}
