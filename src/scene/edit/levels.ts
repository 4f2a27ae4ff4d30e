// Edits to the list of levels, and to what they share. None of them changes which level is open.
import { cloneData, sameData } from '../field-path';
import { applyFormulas } from '../formula/apply';
import { nameOf } from '../kind';
import { kindOf, type SceneObject } from '../kinds';
import { contentsOf, levelOf, MAX_LEVELS, openLevel, sceneOfContents, sharedObjects } from '../levels';
import { message, PlumbError } from '../message';
import { namedIds, referencesOf } from '../references';
import { hasObject, type Level, objectsOfKind, type Scene } from '../scene';
import { changedIds } from '../shards';
import { deleteObjects, dropReferences, removeValue } from './delete';
import { editScene, plainScene } from './draft';
import { idMaker } from './ids';
import { renameObject } from './rename';
import { insertObjects } from './add';

/** The objects, and all that they name. */
function withNamed(scene: Scene, ids: Iterable<string>): Set<string> {
  const all = new Set(ids);
  // Iterating a set also visits what is added on the way.
  for (const id of all) for (const named of namedIds(scene, scene.objects[id])) all.add(named);
  return all;
}

const isResource = (object: SceneObject): boolean => kindOf(object).role === 'resource';

/** Whether it would make sense in any level, as all that it names is a resource or is shared already. */
const standsAlone = (scene: Scene, id: string): boolean =>
  [...withNamed(scene, [id])].every(
    (other) => other === id || scene.objects[other].shared || isResource(scene.objects[other]),
  );

/** Puts objects in every level, with all that they name; or leaves them, and all that names them, to the open one. */
export function setShared(draft: Scene, ids: readonly string[], shared: boolean): void {
  const scene = plainScene(draft);
  if (shared) {
    for (const id of withNamed(scene, ids)) draft.objects[id].shared = true;
    return;
  }
  const leaving = new Set(ids);
  for (const { id } of sharedObjects(scene)) {
    if ([...withNamed(scene, [id])].some((named) => leaving.has(named))) delete draft.objects[id].shared;
  }
}

/** A scene's first level shares its variables, pictures and sounds, and the rules that name nothing else. */
function beginLevels(draft: Scene): void {
  const scene = plainScene(draft);
  const objects = scene.order.map((id) => scene.objects[id]);
  const general = objects.filter(
    (object) => object.shared || ((isResource(object) || object.kind === 'rule') && standsAlone(scene, object.id)),
  );
  setShared(
    draft,
    general.map(({ id }) => id),
    true,
  );
  draft.levels = [{ id: 'level1' }];
}

function insertLevel(draft: Scene, after: string | undefined, make: (scene: Scene) => Omit<Level, 'id'>): string {
  if (!draft.levels) beginLevels(draft);
  const scene = plainScene(draft);
  const levels = scene.levels!;
  if (levels.length >= MAX_LEVELS)
    throw new PlumbError(message('A scene can have at most {{limit}} levels.', { limit: MAX_LEVELS }));
  const id = idMaker((tried) => levels.some((level) => level.id === tried))('level');
  const place = levels.findIndex((level) => level.id === after) + 1 || levels.length;
  draft.levels = levels.toSpliced(place, 0, { id, ...make(scene) });
  return id;
}

/** Adds a last level that has the objects of `start` in the open level's world, and returns its id. */
export function addLevel(draft: Scene, start: Scene): string {
  return insertLevel(draft, undefined, (scene) => {
    const isShared = (id: string): boolean => hasObject(scene, id) && scene.objects[id].shared === true;
    const world = cloneData(scene.world);
    dropReferences(
      world,
      referencesOf(world).filter(({ target }) => !isShared(target)),
    );
    const objects = start.order.filter((id) => !isShared(id)).map((id) => start.objects[id]);
    return { contents: contentsOf(sceneOfContents(scene, { world, objects })) };
  });
}

/** The copy follows the original, and its objects have the same ids. Left out, `id` is that of the open level. */
export function duplicateLevel(draft: Scene, id = levelOf(draft)): string {
  return insertLevel(draft, id, (scene) => ({ contents: contentsOf(openLevel(scene, id)) }));
}

export function renameLevel(draft: Scene, id: string, name: string): void {
  const level = draft.levels!.find((each) => each.id === id)!;
  if (name === '') delete level.name;
  else level.name = name;
}

export function moveLevel(draft: Scene, id: string, place: number): void {
  const levels = plainScene(draft).levels!;
  const others = levels.filter((level) => level.id !== id);
  draft.levels = others.toSpliced(
    Math.max(0, place),
    0,
    levels.find((level) => level.id === id)!,
  );
}

/** Changes each level that is put away. It is given with the shared objects of `sharing`. */
function editOthers(draft: Scene, sharing: Scene, change: (level: Scene) => Scene): void {
  const levels = plainScene(draft).levels!;
  const changed = levels.map((level) => {
    const contents = level.contents && contentsOf(change(sceneOfContents(sharing, level.contents)));
    return sameData(contents, level.contents) ? level : { ...level, contents };
  });
  if (changed.some((level, place) => level !== levels[place])) draft.levels = changed;
}

function dropWaysTo(draft: Scene, level: string): void {
  for (const rule of objectsOfKind(plainScene(draft), 'rule')) {
    for (const [place, action] of [...rule.do.entries()].reverse()) {
      if ('level' in action && action.level === level) removeValue(draft.objects[rule.id], ['do', place]);
    }
  }
}

/** Of a level that is not open. The actions that go to it are removed. */
export function deleteLevel(draft: Scene, id: string): void {
  dropWaysTo(draft, id);
  const scene = plainScene(draft);
  draft.levels = scene.levels!.filter((level) => level.id !== id);
  editOthers(draft, scene, (level) => editScene(level, (other) => dropWaysTo(other, id))[0]);
  if (draft.levels.length === 1) delete draft.levels;
}

/** What an edit adds for a shared object to use is shared too. Throws if one has come to name what only this level has. */
function closeSharing(draft: Scene, before: Scene, after: Scene): void {
  const changed = changedIds(before.objects, after.objects).filter((id) => hasObject(after, id));
  const isNew = (id: string): boolean => !hasObject(before, id) && renamed(before, after)?.[1] !== id;
  for (const id of changed) {
    const object = after.objects[id];
    if (!object.shared && !(isNew(id) && isResource(object) && standsAlone(after, id))) continue;
    for (const named of withNamed(after, [id])) {
      const target = after.objects[named];
      if (target.shared) continue;
      if (isNew(named) || isResource(target) || target.kind === 'group') draft.objects[named].shared = true;
      else {
        const problem = message(
          '{{name}} is in every level, so it cannot name {{other}}, which is only in this one. Use a tag, or change “In every level” for either.',
          { name: nameOf(object), other: nameOf(target) },
        );
        throw new PlumbError({ ...problem, objectId: id });
      }
    }
  }
}

/** If an edit has given one object another id. */
function renamed(before: Scene, after: Scene): [from: string, to: string] | undefined {
  if (before.order === after.order || before.order.length !== after.order.length) return undefined;
  const place = before.order.findIndex((id, index) => id !== after.order[index]);
  const [from, to] = [before.order[place], after.order[place]];
  return place < 0 || hasObject(after, from) || hasObject(before, to) ? undefined : [from, to];
}

/** Brings a level that has the shared objects of `before` up to date with those of `after`. */
function followShared(level: Scene, before: Scene, after: Scene): void {
  const shared = sharedObjects(after);
  const makeId = idMaker((id) => hasObject(level, id) || hasObject(after, id));
  for (const { id, kind } of shared) {
    const own = hasObject(level, id) && !level.objects[id].shared ? level.objects[id] : undefined;
    // An object that is put in every level takes the place of its namesakes, as a duplicated level has them.
    if (own && !(own.kind === kind && hasObject(before, id))) renameObject(level, id, makeId(id, own.kind));
  }
  const rename = renamed(before, after);
  if (rename && before.objects[rename[0]].shared) renameObject(level, ...rename);
  const kept = new Set(shared.map(({ id }) => id));
  const present = plainScene(level);
  deleteObjects(
    level,
    present.order.filter((id) => present.objects[id].shared && !kept.has(id)),
  );
  const missing = shared.filter(({ id }) => !hasObject(level, id));
  for (const object of shared) if (hasObject(level, object.id)) level.objects[object.id] = object;
  insertObjects(level, missing);
}

/** After an edit of the open level: the others lose, rename and work out again what it did to the shared objects. */
export function keepLevels(draft: Scene, before: Scene): void {
  if (!before.levels || !draft.levels) return;
  closeSharing(draft, before, plainScene(draft));
  const after = plainScene(draft);
  const [old, now] = [before, after].map(sharedObjects);
  const isSame = (object: SceneObject, place: number): boolean =>
    object.kind === 'variable' ? object === old[place] : object.id === old[place].id;
  if (old.length === now.length && now.every(isSame)) return;
  editOthers(draft, before, (level) =>
    applyFormulas(editScene(level, (other) => followShared(other, before, after))[0]),
  );
}
