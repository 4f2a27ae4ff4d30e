// A linked part has no master: it is the groups that name the same `part`, and their members of the same key correspond.
import { subtract, type Vec2 } from '../../math/vec2';
import { editScene } from '../edit/draft';
import { colorOf, copyCalled } from '../edit/ids';
import type { Container } from '../field-path';
import { groupsAround, membersOf } from '../groups';
import type { SceneObject } from '../kinds';
import type { Group } from '../kinds/group';
import { placeTransformed } from '../operations/transform';
import { inOrder } from '../order';
import { remapNames } from '../references';
import { findObject, hasObject, type Scene } from '../scene';
import { objectSearch } from '../shards';
import { IDENTITY, type Transform } from '../transform';

export type LinkedGroup = Group & { link: NonNullable<Group['link']> };

export const linkedGroup = (scene: Scene, id: string | undefined): LinkedGroup | undefined => {
  const group = findObject(scene, id, 'group');
  return group?.link && (group as LinkedGroup);
};

/** The innermost first. */
export const linkedGroupsAround = (scene: Scene, object: SceneObject): LinkedGroup[] =>
  groupsAround(scene, object).flatMap((id) => linkedGroup(scene, id) ?? []);

const searchByPart = objectSearch((object) => (object.kind === 'group' && object.link ? [object.link.part] : []));

/** All the instances of its part but itself. */
export function othersOf(scene: Scene, { id, link }: LinkedGroup): LinkedGroup[] {
  const ids = inOrder(scene.order, searchByPart(scene.objects, new Set([link.part])));
  return ids.filter((other) => other !== id).map((other) => scene.objects[other] as LinkedGroup);
}

/** All that a group holds, however deep, with the groups within it. */
export const contentsOfGroup = (scene: Scene, id: string): string[] =>
  membersOf(scene, id).flatMap((member) => [member, ...contentsOfGroup(scene, member)]);

export const idsByKey = ({ link }: LinkedGroup): Map<string, string> =>
  new Map(link.members.map(({ key, object }) => [key, object]));

export const ownFields = ({ link }: LinkedGroup, key: string): readonly string[] =>
  link.members.find((member) => member.key === key)?.own ?? [];

/** An instance, and the scene in which it stands so. */
export interface Standing {
  scene: Scene;
  group: LinkedGroup;
}

/** The keys of the bodies that both have, in order. */
export function commonBodies(from: Standing, to: Standing): string[] {
  const theirs = idsByKey(to.group);
  return from.group.link.members.flatMap(({ key, object }) =>
    findObject(from.scene, object, 'body') && findObject(to.scene, theirs.get(key), 'body') ? key : [],
  );
}

/** What lays one instance on another, so that the bodies of this key coincide. */
function transformsBetween(from: Standing, to: Standing, key: string): Transform[] {
  const [a, b] = [from, to].map(({ scene, group }) => findObject(scene, idsByKey(group).get(key), 'body')!);
  const isFlipped = (axis: number): boolean => from.group.link.flips[axis] * to.group.link.flips[axis] < 0;
  const flips: Vec2[] = [
    [-1, 1],
    [1, -1],
  ];
  const mirrors = flips.filter((_, axis) => isFlipped(axis));
  const turn = b.angle - (mirrors.length === 1 ? -a.angle : a.angle);
  return [
    ...mirrors.map((factors) => ({ ...IDENTITY, pivot: a.position, factors })),
    { ...IDENTITY, pivot: a.position, turn, shift: subtract(b.position, a.position) },
  ];
}

/**
 * The members of one instance by their keys, as they would be in the other: in its place, at its angle, with its
 * mirroring and under its ids, or under `newIds` where it has none. The first of `steady` that neither has moved for
 * itself says where that is. Empty if they have no body in common.
 */
export function imageOf(
  from: Standing,
  to: Standing,
  steady: readonly string[] = [],
  newIds: ReadonlyMap<string, string> = new Map(),
): Map<string, SceneObject> {
  const common = commonBodies(from, to);
  const candidates = [...steady.filter((key) => common.includes(key)), ...common];
  const isOwnPose = (key: string): boolean =>
    [from, to].some(({ group }) => ownFields(group, key).some((field) => field === 'position' || field === 'angle'));
  const anchor = candidates.find((key) => !isOwnPose(key)) ?? candidates[0];
  if (anchor === undefined) return new Map();
  const members = from.group.link.members.filter(({ object }) => hasObject(from.scene, object));
  const ids = members.map(({ object }) => object);
  const [moved] = editScene(from.scene, (draft) => {
    for (const transform of transformsBetween(from, to, anchor)) placeTransformed(draft, ids, transform);
  });
  const theirs = new Map([...newIds, ...idsByKey(to.group)]);
  const renaming = new Map(members.map(({ key, object }) => [object, theirs.get(key) ?? object]));
  renaming.set(from.group.id, to.group.id);
  return new Map(
    members.map(({ key, object }) => {
      const image = copyCalled(renaming.get(object)!, moved.objects[object]);
      remapNames(image, { scene: from.scene, newIds: renaming });
      return [key, image];
    }),
  );
}

/** Turning a part and turning it back leaves this much of a number, relative to its size or to 1. */
const ROUNDING = 1e-9;

function isNearly(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= ROUNDING * Math.max(1, Math.abs(a));
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isNearly((a as Container)[key], (b as Container)[key]));
}

/** What each instance has for itself. */
const UNLINKED_FIELDS = ['id', 'hidden', 'locked', 'shared'];

/** Only what a transform rounds is compared loosely: a mass of 10⁻²⁷ kg is not one of 10⁻³⁰ kg. */
export function differingFields(a: SceneObject, b: SceneObject): string[] {
  const isSame = (key: string): boolean => {
    if (key === 'color') return colorOf(a) === colorOf(b);
    const [mine, theirs] = [a, b].map((object) => (object as Container)[key]);
    return typeof mine === 'number' && !/angle$/i.test(key) ? mine === theirs : isNearly(mine, theirs);
  };
  return Object.keys({ ...a, ...b }).filter((key) => !UNLINKED_FIELDS.includes(key) && !isSame(key));
}
