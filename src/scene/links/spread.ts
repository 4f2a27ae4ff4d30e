// Gives one instance of a linked part what another has.
import { insertObjects } from '../edit/add';
import { deleteObjects } from '../edit/delete';
import { idMaker } from '../edit/ids';
import { type Container, setValueAt } from '../field-path';
import { referencesOf } from '../references';
import { hasObject, type Scene } from '../scene';
import type { SceneObject } from '../kinds';
import { differingFields, idsByKey, imageOf, type LinkedGroup, ownFields } from './instances';

/** All by the members' keys. */
export interface PartChange {
  fields: Map<string, string[]>;
  added: string[];
  removed: string[];
  /** Bodies that the change has left where they were. */
  steady?: string[];
}

export const isEmptyChange = ({ fields, added, removed }: PartChange): boolean =>
  fields.size + added.length + removed.length === 0;

export const linkIn = (draft: Scene, { id }: LinkedGroup): LinkedGroup['link'] =>
  (draft.objects[id] as LinkedGroup).link;

/** Marks fields of a member as an instance's own, or as its part's again. */
export function setOwn(draft: Scene, group: LinkedGroup, key: string, fields: readonly string[], isOwn: boolean): void {
  const member = linkIn(draft, group).members.find((each) => each.key === key);
  if (!member) return;
  const others = member.own.filter((field) => !fields.includes(field));
  const own = isOwn ? [...others, ...fields] : others;
  if (own.length !== member.own.length) member.own = own;
}

/** The targets keep their own fields, unless the change `overrules` those. `scene` is the draft as it was before. */
export function spreadChange(
  draft: Scene,
  scene: Scene,
  source: LinkedGroup,
  targets: readonly LinkedGroup[],
  { fields, added, removed, steady }: PartChange,
  overrules = false,
): void {
  const makeId = idMaker((id) => hasObject(scene, id) || hasObject(draft, id));
  const sourceIds = idsByKey(source);
  const inSource = new Set(sourceIds.values());
  // It still names one of the source's members if the target has lost its own.
  const isStranded = (image: SceneObject): boolean =>
    inSource.has(image.id) || referencesOf(image).some(({ target }) => inSource.has(target));
  const [inserted, doomed]: [SceneObject[], string[]] = [[], []];
  for (const target of targets) {
    const ids = idsByKey(target);
    doomed.push(...removed.flatMap((key) => ids.get(key) ?? []));
    if (fields.size + added.length === 0) continue;
    const newIds = new Map(added.filter((key) => !ids.has(key)).map((key) => [key, makeId(sourceIds.get(key)!)]));
    const images = imageOf({ scene, group: source }, { scene, group: target }, steady, newIds);
    for (const [key, id] of newIds) {
      const image = images.get(key);
      if (!image || isStranded(image)) continue;
      inserted.push(image);
      linkIn(draft, target).members.push({ object: id, key, own: [] });
    }
    for (const [key, changed] of fields) {
      const image = images.get(key);
      if (!image || isStranded(image)) continue;
      if (overrules) setOwn(draft, target, key, changed, false);
      const own = overrules ? [] : ownFields(target, key);
      for (const field of differingFields(image, scene.objects[image.id])) {
        if (changed.includes(field) && !own.includes(field))
          setValueAt(draft.objects[image.id], [field], (image as Container)[field]);
      }
    }
  }
  insertObjects(draft, inserted);
  if (doomed.length > 0) deleteObjects(draft, doomed);
}

/** Lists objects of an instance as members, under keys that no instance has used. Returns the keys. */
export function enrol(
  draft: Scene,
  group: LinkedGroup,
  others: readonly LinkedGroup[],
  ids: readonly string[],
): string[] {
  const used = new Set([group, ...others].flatMap(({ link }) => link.members.map(({ key }) => key)));
  const makeKey = idMaker((key) => used.has(key));
  return ids.map((object) => {
    const key = used.has(object) ? makeKey(object) : object;
    used.add(key);
    linkIn(draft, group).members.push({ object, key, own: [] });
    return key;
  });
}
