// Keeps the design to what a file can hold, at a cost that follows the edit and not the scene.
import { checkOwner, checkReferences, type Finding } from '../../src/scene/checks';
import { checkWholeScene, hasNodes } from '../../src/scene/checks/whole-scene';
import { OBJECT_DEPTH } from '../../src/scene/file/format-json';
import { readValue } from '../../src/scene/file/read-value';
import { savedOwner, sceneData } from '../../src/scene/file/serialize';
import {
  addSizes,
  fitsFile,
  frameSize,
  MEASURES,
  NO_SIZE,
  objectSize,
  pastLimit,
  roughSize,
  type Size,
} from '../../src/scene/file/size';
import { nameOf } from '../../src/scene/kind';
import type { SceneObject } from '../../src/scene/kinds';
import { LIMITS, refuseIfTooMany } from '../../src/scene/limits';
import { PlumbError } from '../../src/scene/message';
import { type Owner, ownerType } from '../../src/scene/references';
import { hasObject, type Scene } from '../../src/scene/scene';
import { changedIds, type Objects, shardsOf } from '../../src/scene/shards';

function remembered<Key extends object>(measure: (key: Key) => Size): (key: Key) => Size {
  const sizes = new WeakMap<Key, Size>();
  return (key) => sizes.get(key) ?? sizes.set(key, measure(key)).get(key)!;
}

/** Each shard remembers its sum, so after an edit only those that it touched are added up again. */
const perShard = (measure: (object: SceneObject) => Size): ((shard: Objects) => Size) =>
  remembered((shard: Objects) => Object.values(shard).map(measure).reduce(addSizes, NO_SIZE));

const roughShard = perShard(remembered((object) => roughSize(object, OBJECT_DEPTH)));
const roughPart = remembered((part: object) => roughSize(part, 2));
const roughLevel = remembered((level: object) => roughSize(level, OBJECT_DEPTH));
/** More than the format's name, its version and the punctuation around the parts. */
const HEADER: Size = { bytes: 200, brackets: 2, depth: 2 };

const exactObject = remembered((object: SceneObject) => objectSize(savedOwner(object)));
const exactShard = perShard(exactObject);
const exactFrame = (scene: Scene): Size => frameSize(sceneData({ ...scene, order: [] }));
const exactSize = (scene: Scene): Size => shardsOf(scene.objects).map(exactShard).reduce(addSizes, exactFrame(scene));

/** Only a scene that might be near a limit is written out to be measured. */
function surelyFits({ world, unknownFields = {}, objects, levels = [] }: Scene): boolean {
  return fitsFile(
    [
      roughPart(world),
      roughPart(unknownFields),
      ...levels.map(roughLevel),
      ...shardsOf(objects).map(roughShard),
    ].reduce(addSizes, HEADER),
  );
}

/** Measures a scene that has just been opened, with a `pause` between slices, so that its first edit need not. */
export async function measureAhead(scene: Scene, pause: () => Promise<unknown>): Promise<void> {
  const measureEach = async (measure: (shard: Objects) => Size): Promise<void> => {
    for (const shard of shardsOf(scene.objects)) if (measure(shard).bytes > 0) await pause();
  };
  await measureEach(roughShard);
  if (!surelyFits(scene)) await measureEach(exactShard);
}

/**
 * Throws a `PlumbError` that names the limit. A file that was typed compactly may open and be too large once it is laid
 * out, so a scene that is no larger than the one `before` it passes.
 */
export function refuseOversized(scene: Scene, before?: Scene): void {
  refuseIfTooMany(scene.order.length);
  if (surelyFits(scene)) return;
  const size = exactSize(scene);
  const passed = MEASURES.find(
    (measure) => size[measure] > LIMITS[measure] && !(before && size[measure] <= exactSize(before)[measure]),
  );
  if (!passed) return;
  const objects = scene.order.map((id): [string, Size] => [nameOf(scene.objects[id]), exactObject(scene.objects[id])]);
  throw new PlumbError(pastLimit(passed, [['world', exactFrame(scene)], ...objects]));
}

/** Throws whatever in these owners would keep the scene's file from opening. */
export function refuseUnreadable(scene: Scene, owners: readonly Owner[]): void {
  const findings: Finding[] = owners.some((owner) => 'kind' in owner && hasNodes(owner)) ? checkWholeScene(scene) : [];
  for (const owner of owners) {
    const objectId = 'id' in owner ? owner.id : undefined;
    const reading = readValue(ownerType(owner), owner, objectId ?? 'world');
    if (!reading.ok) throw new PlumbError({ ...reading.problem, objectId });
    // Of the kinds' own checks only a group's can be fatal, and a polygon's is too slow for every edit.
    if ('kind' in owner && owner.kind === 'group') checkOwner(scene, owner, findings);
    else checkReferences(scene, owner, findings);
  }
  const fatal = findings.find(({ severity }) => severity === 'fatal');
  if (fatal) throw new PlumbError(fatal);
}

/** Throws a `PlumbError` that names the cause if the edited scene could not be saved and opened again. */
export function refuseUnsavable(before: Scene, after: Scene): void {
  const changed = changedIds(before.objects, after.objects).filter((id) => hasObject(after, id));
  refuseUnreadable(after, [after.world, ...changed.map((id) => after.objects[id])]);
  refuseOversized(after, before);
}
