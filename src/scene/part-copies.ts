// The engine takes joints and ropes only as a run is built. So a part that is spawned has its copies built with the rest,
// and they wait, absent, until they are called for.
import { cloneData } from './field-path';
import { groupsAround } from './groups';
import { kindOf, type SceneObject } from './kinds';
import type { Group } from './kinds/group';
import { paletteColor } from './palette';
import { referencesOf, referrersTo, remapNames } from './references';
import { objectsOfKind, type Scene } from './scene';

const DEFAULT_COPIES = 20;
/** Of the bodies and rope nodes in all the copies of all parts. Each part has one copy, whatever its size. */
const MAX_COPIED = 5000;

const SUFFIX = '__copy';

/** The id of the object that this is a copy of, in a spawned part; for any other, its own. */
export function originalId(id: string): string {
  const at = id.lastIndexOf(SUFFIX);
  return at < 0 ? id : id.slice(0, at);
}

export interface SpawnedPart {
  /** The objects of the design that each copy has. */
  members: SceneObject[];
  /** For each copy, an id of its own and those of its objects. */
  copies: { id: string; objects: string[] }[];
}

interface Expansion {
  scene: Scene;
  parts: Map<string, SpawnedPart>;
}

/** A connector can go anywhere with the part if nothing else holds it. */
function isHeldWithin(object: SceneObject, ids: ReadonlySet<string>): boolean {
  if (object.kind === 'pair')
    return referencesOf(object).every(({ target }) => ids.has(target) || target === object.group);
  if (object.kind !== 'spring' && object.kind !== 'joint' && object.kind !== 'rope') return false;
  if ('over' in object && object.over) return false;
  const ends = [object.a, object.b].filter((end) => !('free' in end && end.free && end.object === undefined));
  const needs = referencesOf(object).filter(({ onDelete }) => onDelete === 'object');
  return ends.every((end) => ids.has(end.object ?? '')) && needs.every(({ target }) => ids.has(target));
}

/** The group's bodies, and the connectors among them, whether or not those were grouped too. */
function membersOfPart(scene: Scene, bodies: readonly SceneObject[]): SceneObject[] {
  const ids = new Set(bodies.map(({ id }) => id));
  for (let count = 0; count < ids.size;) {
    count = ids.size;
    for (const id of referrersTo(scene, ids)) if (isHeldWithin(scene.objects[id], ids)) ids.add(id);
  }
  return scene.order.filter((id) => ids.has(id)).map((id) => scene.objects[id]);
}

function copyOf(original: SceneObject, scene: Scene, newIds: ReadonlyMap<string, string>): SceneObject {
  const copy = { ...cloneData(original), id: newIds.get(original.id)! };
  remapNames(copy, { scene, newIds });
  delete copy.group;
  if (kindOf(original).takesPaletteColor?.(original)) copy.color ??= paletteColor(original.id);
  if (copy.kind === 'body') copy.template = true;
  return copy;
}

/** Those that a rule spawns, or that have only bodies which exist only as copies; with their bodies. */
function spawnedGroups(scene: Scene): [Group, SceneObject[]][] {
  const groups = objectsOfKind(scene, 'group');
  if (groups.length === 0) return [];
  const named = new Set(
    objectsOfKind(scene, 'rule').flatMap((rule) =>
      rule.do.map((action) => action.type === 'spawn-part' && action.part),
    ),
  );
  const held = new Map(groups.map(({ id }): [string, SceneObject[]] => [id, []]));
  for (const body of objectsOfKind(scene, 'body')) for (const id of groupsAround(scene, body)) held.get(id)!.push(body);
  return groups
    .map((group): [Group, SceneObject[]] => [group, held.get(group.id)!])
    .filter(([{ id }, bodies]) => bodies.length > 0 && (named.has(id) || areTemplates(bodies)));
}

export const areTemplates = (objects: readonly SceneObject[]): boolean =>
  objects.every((object) => object.kind !== 'body' || object.template);

function expand(scene: Scene): Expansion {
  const parts = new Map<string, SpawnedPart>();
  const added: SceneObject[] = [];
  const groups = spawnedGroups(scene);
  for (const [group, bodies] of groups) {
    const members = membersOfPart(scene, bodies);
    const size = members.reduce((sum, member) => sum + (kindOf(member).nodeCount?.(member) ?? 0), bodies.length);
    const count = Math.max(1, Math.min(group.copies ?? DEFAULT_COPIES, Math.floor(MAX_COPIED / groups.length / size)));
    const copies = Array.from({ length: count }, (_, place) => {
      const suffix = `${SUFFIX}${parts.size + 1}_${place + 1}`;
      const newIds = new Map(members.map(({ id }) => [id, id + suffix]));
      added.push(...members.map((member) => copyOf(member, scene, newIds)));
      return { id: group.id + suffix, objects: [...newIds.values()] };
    });
    parts.set(group.id, { members, copies });
  }
  if (added.length === 0) return { scene, parts };
  const all = [...scene.order.map((id) => scene.objects[id]), ...added];
  const objects = Object.fromEntries(all.map((object) => [object.id, object]));
  return { scene: { ...scene, objects, order: all.map(({ id }) => id) }, parts };
}

const expansions = new WeakMap<Scene, Expansion>();

function expansionOf(scene: Scene): Expansion {
  if (!expansions.has(scene)) {
    const expansion = expand(scene);
    expansions.set(scene, expansion).set(expansion.scene, expansion);
  }
  return expansions.get(scene)!;
}

/** The scene as a run has it: its own objects, and then the copies. With no part to spawn, the scene itself. */
export const withPartCopies = (scene: Scene): Scene => expansionOf(scene).scene;

/** By the id of each one's group. */
export const spawnedParts = (scene: Scene): ReadonlyMap<string, SpawnedPart> => expansionOf(scene).parts;
