// Linking and unlinking, and what an instance has that the others have not.
import { withBelongings } from '../belongings';
import { deleteObjects } from '../edit/delete';
import { plainScene } from '../edit/draft';
import { groupObjects } from '../edit/group';
import { collapseGroups } from '../groups';
import type { Group } from '../kinds/group';
import { message, PlumbError } from '../message';
import { findObject, type Scene } from '../scene';
import { contentsOfGroup, idsByKey, type LinkedGroup, linkedGroup, othersOf, ownFields } from './instances';
import { enrol, type PartChange, setOwn, spreadChange } from './spread';

/** Groups the objects with the connectors among them, unless they are a group. `part` must be new to every document. */
export function linkObjects(draft: Scene, ids: readonly string[], part: string): string {
  const scene = plainScene(draft);
  const tops = collapseGroups(scene, ids);
  const isConnector = (id: string): boolean => ['joint', 'spring', 'rope'].includes(scene.objects[id].kind);
  const loose = withBelongings(scene, ids).filter((id) => isConnector(id) && scene.objects[id].group === undefined);
  const whole = tops.length === 1 ? findObject(scene, tops[0], 'group') : undefined;
  const id = whole?.id ?? groupObjects(draft, ids);
  for (const connector of loose) draft.objects[connector].group = id;
  const members = contentsOfGroup(plainScene(draft), id);
  if (!members.some((member) => findObject(scene, member, 'body')))
    throw new PlumbError(message('A linked part needs at least one body.'));
  (draft.objects[id] as Group).link = {
    part,
    flips: [1, 1],
    members: members.map((object) => ({ object, key: object, own: [] })),
  };
  return id;
}

export function unlink(draft: Scene, id: string): void {
  delete (draft.objects[id] as Group).link;
}

/** `object` is the instance's own, or for one that it lacks, another instance's. */
export type PartOverride = { object: string } & (
  { type: 'field'; key: string; field: string } | { type: 'added'; key?: undefined } | { type: 'missing'; key: string }
);

export function overridesOf(scene: Scene, group: LinkedGroup): PartOverride[] {
  const ids = idsByKey(group);
  const listed = new Set(ids.values());
  const theirs = new Map(othersOf(scene, group).flatMap((other) => [...idsByKey(other)]));
  return [
    ...group.link.members.flatMap(({ object, key, own }) =>
      own.map((field): PartOverride => ({ type: 'field', object, key, field })),
    ),
    ...contentsOfGroup(scene, group.id).flatMap((object): PartOverride[] =>
      listed.has(object) ? [] : [{ type: 'added', object }],
    ),
    ...[...theirs].flatMap(([key, object]): PartOverride[] => (ids.has(key) ? [] : [{ type: 'missing', key, object }])),
  ];
}

function changeOf(overrides: readonly PartOverride[]): PartChange {
  const fields = new Map<string, string[]>();
  for (const override of overrides)
    if (override.type === 'field') fields.set(override.key, [...(fields.get(override.key) ?? []), override.field]);
  return { fields, added: [], removed: [] };
}

const missingKeys = (overrides: readonly PartOverride[]): string[] =>
  overrides.flatMap((override) => (override.type === 'missing' ? override.key : []));
const addedIds = (overrides: readonly PartOverride[]): string[] =>
  overrides.flatMap(({ type, object }) => (type === 'added' ? object : []));

/** Takes each from the first instance that has not made it its own too. */
export function resetOverrides(draft: Scene, id: string, overrides: readonly PartOverride[]): void {
  deleteObjects(draft, addedIds(overrides));
  let left = overrides.filter(({ type }) => type !== 'added');
  for (const model of othersOf(plainScene(draft), linkedGroup(plainScene(draft), id)!)) {
    const ids = idsByKey(model);
    const given = left.filter(
      (each) => ids.has(each.key!) && !(each.type === 'field' && ownFields(model, each.key).includes(each.field)),
    );
    if (given.length === 0) continue;
    left = left.filter((each) => !given.includes(each));
    const scene = plainScene(draft);
    spreadChange(
      draft,
      scene,
      model,
      [linkedGroup(scene, id)!],
      { ...changeOf(given), added: missingKeys(given) },
      true,
    );
  }
  const group = linkedGroup(plainScene(draft), id)!;
  for (const [key, fields] of changeOf(left).fields) setOwn(draft, group, key, fields, false);
}

/** Makes them the part's: every instance takes them, in place of any of its own. */
export function applyOverrides(draft: Scene, id: string, overrides: readonly PartOverride[]): void {
  const before = plainScene(draft);
  const group = linkedGroup(before, id)!;
  const added = enrol(draft, group, othersOf(before, group), addedIds(overrides));
  const change = { ...changeOf(overrides), added, removed: missingKeys(overrides) };
  const scene = plainScene(draft);
  spreadChange(draft, scene, linkedGroup(scene, id)!, othersOf(scene, group), change, true);
  for (const [key, fields] of change.fields) setOwn(draft, group, key, fields, false);
}
