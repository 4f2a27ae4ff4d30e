// After an edit: what it did to one instance of a linked part is done to the rest.
import { plainScene } from '../edit/draft';
import { sameData } from '../field-path';
import type { Body } from '../kinds/body';
import { findObject, hasObject, type Scene } from '../scene';
import {
  commonBodies,
  contentsOfGroup,
  differingFields,
  idsByKey,
  imageOf,
  type LinkedGroup,
  linkedGroup,
  linkedGroupsAround,
  othersOf,
  ownFields,
} from './instances';
import { enrol, isEmptyChange, linkIn, type PartChange, setOwn, spreadChange } from './spread';

/** A new connector between two members of one instance is a member too. */
function adoptConnectors(draft: Scene, before: Scene, after: Scene, ids: readonly string[]): void {
  for (const id of ids) {
    const object = after.objects[id];
    if (!hasObject(after, id) || hasObject(before, id) || object.group !== undefined) continue;
    if (object.kind !== 'joint' && object.kind !== 'spring' && object.kind !== 'rope') continue;
    const [atA, atB] = [object.a, object.b].map(({ object: held = '' }) =>
      hasObject(after, held) ? linkedGroupsAround(after, after.objects[held]) : [],
    );
    const group = atA.find((each) => atB.includes(each));
    if (group) draft.objects[id].group = group.id;
  }
}

/** What differs, once the instance's having been moved, turned or mirrored as a whole is allowed for. */
function changedFields(before: Scene, old: LinkedGroup, scene: Scene, group: LinkedGroup): PartChange {
  const [from, to] = [
    { scene: before, group: old },
    { scene, group },
  ];
  const [oldIds, ids] = [old, group].map(idsByKey);
  const pose = (within: Scene, id: string | undefined): unknown => {
    const { position, angle } = findObject(within, id, 'body') as Body;
    return [position, angle];
  };
  const steady = commonBodies(from, to).filter((key) =>
    sameData(pose(before, oldIds.get(key)), pose(scene, ids.get(key))),
  );
  const fields = new Map<string, string[]>();
  for (const [key, image] of imageOf(from, to, steady)) {
    const differing = ids.has(key) ? differingFields(image, scene.objects[ids.get(key)!]) : [];
    if (differing.length > 0) fields.set(key, differing);
  }
  return { fields, added: [], removed: [], steady };
}

/** An instance that is pasted may be older than the rest. What it has otherwise is shown as its own. */
function noteDifferences(draft: Scene, before: Scene, scene: Scene, group: LinkedGroup): void {
  const model = othersOf(before, group).find(({ id }) => linkedGroup(scene, id));
  if (!model) return;
  const ids = idsByKey(group);
  for (const [key, image] of imageOf({ scene: before, group: model }, { scene, group })) {
    const differing = ids.has(key) ? differingFields(image, scene.objects[ids.get(key)!]) : [];
    setOwn(
      draft,
      group,
      key,
      differing.filter((field) => !ownFields(model, key).includes(field)),
      true,
    );
  }
}

/** `told` holds what has been spread already in this edit, which may have changed many instances alike. */
function followInstance(
  draft: Scene,
  before: Scene,
  scene: Scene,
  group: LinkedGroup,
  isAlone: boolean,
  told: Set<string>,
): void {
  const old = linkedGroup(before, group.id);
  if (!old || old.link.part !== group.link.part) return noteDifferences(draft, before, scene, group);
  const held = new Set(contentsOfGroup(scene, group.id));
  if (held.size === 0) return;
  const members = group.link.members.filter(({ object }) => held.has(object));
  if (members.length < group.link.members.length) linkIn(draft, group).members = members.map((each) => ({ ...each }));
  const kept = { ...group, link: { ...group.link, members } };
  const change = changedFields(before, old, scene, kept);
  if (isAlone) {
    for (const [key, fields] of change.fields) setOwn(draft, group, key, fields, true);
    return;
  }
  const isNews = (what: string): boolean =>
    !told.has(`${group.link.part} ${what}`) && !!told.add(`${group.link.part} ${what}`);
  for (const [key, fields] of change.fields) {
    const common = fields.filter((field) => !ownFields(group, key).includes(field) && isNews(`${key} ${field}`));
    if (common.length > 0) change.fields.set(key, common);
    else change.fields.delete(key);
  }
  const ids = idsByKey(kept);
  change.removed = old.link.members.flatMap(({ key }) => (!ids.has(key) && isNews(key) ? key : []));
  const known = new Set([...contentsOfGroup(before, group.id), ...ids.values()]);
  const newcomers = [...held].filter((id) => !known.has(id));
  if (isEmptyChange(change) && newcomers.length === 0) return;
  change.added = enrol(draft, group, othersOf(plainScene(draft), group), newcomers);
  const now = plainScene(draft);
  const source = linkedGroup(now, group.id)!;
  spreadChange(draft, now, source, othersOf(now, source), change);
}

/** `ids` are those that the edit touched. Changes to the instance called `alone` become its own. */
export function followLinks(draft: Scene, before: Scene, after: Scene, ids: readonly string[], alone?: string): void {
  adoptConnectors(draft, before, after, ids);
  const scene = plainScene(draft);
  const touched = new Set<string>();
  for (const within of [before, scene]) {
    for (const id of ids) {
      if (hasObject(within, id))
        for (const group of linkedGroupsAround(within, within.objects[id])) touched.add(group.id);
    }
  }
  const told = new Set<string>();
  for (const id of touched) {
    const group = linkedGroup(scene, id);
    if (group && hasObject(draft, id)) followInstance(draft, before, scene, group, id === alone, told);
  }
}
