// What makes some objects a working machine besides themselves: their connectors, paths, rules and variables.
import { removeValue } from './edit/delete';
import { cloneData } from './field-path';
import { idsInFormula } from './formula/names';
import { withWholeGroups } from './groups';
import { kindOf, type SceneObject } from './kinds';
import type { JointOf } from './kinds/joint';
import type { Rule } from './kinds/rule';
import { inOrder } from './order';
import { addReferrers, formulasOf, namedIds, referencesOf, referrersTo } from './references';
import { findObject, objectsOfKind, type Scene } from './scene';
import { objectSearch } from './shards';

/** It has no place on the canvas, so it is not selected along with what it serves. */
export const isLogic = (object: SceneObject): boolean =>
  object.kind === 'rule' || object.kind === 'pair' || kindOf(object).role === 'resource';

const isRail = (object: SceneObject): object is JointOf<'rail'> => object.kind === 'joint' && object.type === 'rail';

const isWord = (name: string): boolean => !name.includes('-');
const namesIn = (object: SceneObject): string[] =>
  formulasOf(object).flatMap(({ source, template }) => (template ? [] : idsInFormula(source, isWord)));

const searchByName = objectSearch((object) => (kindOf(object).role === 'instrument' ? [] : namesIn(object)));

/** The objects that it names, directly or through variables, less the variables and images. */
export function subjectsOf(scene: Scene, object: SceneObject): string[] {
  const isResource = (id: string): boolean => kindOf(scene.objects[id]).role === 'resource';
  const named = new Set(namedIds(scene, { ...object, group: undefined }));
  // Iterating a set also visits what is added on the way.
  for (const id of named) if (isResource(id)) for (const next of namedIds(scene, scene.objects[id])) named.add(next);
  return [...named].filter((id) => !isResource(id));
}

function rulesAbout(scene: Scene, ids: ReadonlySet<string>): Rule[] {
  if (objectsOfKind(scene, 'rule').length === 0) return [];
  const naming = new Set([...referrersTo(scene, ids), ...searchByName(scene.objects, ids)]);
  for (const id of naming) {
    if (scene.objects[id].kind !== 'variable') continue;
    for (const next of searchByName(scene.objects, new Set([id]))) naming.add(next);
  }
  return [...naming].flatMap((id) => findObject(scene, id, 'rule') ?? []);
}

/** Adds the variables that the objects use and that `belong`, and then those that these use. */
function addVariables(scene: Scene, ids: Set<string>, belongs: (variable: SceneObject) => boolean): void {
  for (const id of ids) {
    const object = scene.objects[id];
    if (kindOf(object).role === 'instrument') continue;
    for (const name of namesIn(object)) {
      const variable = findObject(scene, name, 'variable');
      if (variable?.formulas && !ids.has(name) && belongs(variable)) ids.add(name);
    }
  }
}

/** Adds the rules that are about these objects and nothing else that moves, and the variables that only they use. */
export function addOwnLogic(scene: Scene, ids: Set<string>): void {
  const isOwn = (id: string): boolean => ids.has(id) || findObject(scene, id, 'body')?.motion === 'static';
  for (const rule of rulesAbout(scene, ids)) if (subjectsOf(scene, rule).every(isOwn)) ids.add(rule.id);
  addVariables(scene, ids, ({ id }) => [...searchByName(scene.objects, new Set([id]))].every(isOwn));
}

/** Adds what copies of the objects need copies of, if they are to move as the originals do. */
export function addNeeds(scene: Scene, ids: Set<string>): void {
  for (const id of ids) {
    const object = scene.objects[id];
    const path = findObject(
      scene,
      isRail(object) ? object.a.object : findObject(scene, id, 'body')?.follow?.path,
      'path',
    );
    if (path) ids.add(path.id);
  }
  const isCopied = (id: string): boolean => ids.has(id);
  for (const rule of rulesAbout(scene, ids)) {
    if (subjectsOf(scene, { ...rule, if: undefined }).some(isCopied)) ids.add(rule.id);
  }
  addVariables(scene, ids, (variable) => subjectsOf(scene, variable).some(isCopied));
}

/** The objects with all that a copy of them takes along, in the scene's order. */
export function withBelongings(scene: Scene, ids: Iterable<string>): string[] {
  const chosen = new Set(ids);
  // A gear joint joins two hinges, which may themselves have just come along.
  addReferrers(scene, chosen, (object) => {
    const { role, supports } = kindOf(object);
    if (object.kind === 'pair') return true;
    if (isRail(object)) return chosen.has(object.b.object ?? '');
    const needs = referencesOf(object).flatMap(({ onDelete, target }) => (onDelete === 'object' ? target : []));
    const holds = new Set(supports?.(object) ?? needs);
    // A joint to the world belongs to what it holds, as a spring or a rope does.
    if (object.kind === 'joint') holds.delete(undefined);
    return holds.size >= (role === 'model' ? 1 : 2) && [...holds].every((id) => id !== undefined && chosen.has(id));
  });
  addNeeds(scene, chosen);
  return inOrder(scene.order, withWholeGroups(scene, chosen));
}

/**
 * What is to be copied of an object that came along unasked. A rule that the copies do not set off still acts once
 * for the original, so its copy keeps only what it does to them.
 */
export function shareOf(scene: Scene, object: SceneObject, copied: ReadonlySet<string>): SceneObject {
  if (object.kind !== 'rule') return object;
  const isAbout = (part: Partial<Rule>): boolean =>
    subjectsOf(scene, { ...object, if: undefined, ...part }).some((id) => copied.has(id));
  if (isAbout({ do: [] })) return object;
  const share = cloneData(object);
  for (let place = object.do.length - 1; place >= 0; place--) {
    if (!isAbout({ do: [object.do[place]] })) removeValue(share, ['do', place]);
  }
  return share;
}
