import { formatJson, formatObject } from '../../src/scene/file/format-json';
import { savedOwner, sceneData } from '../../src/scene/file/serialize';
import type { SceneObject } from '../../src/scene/kinds';
import { firstLevel } from '../../src/scene/levels';
import type { Scene } from '../../src/scene/scene';
import { refuseOversized, refuseUnreadable } from '../editor/savable';

/** About 3 ms of work. */
const OBJECTS_PER_SLICE = 100;

const texts = new WeakMap<SceneObject, string>();

/**
 * The text that Save would write, or a `PlumbError` if it would not open. Saving 10,000 objects would freeze the editor
 * for a third of a second, so this writes only those that are new since last time, with a `pause` between slices.
 */
export async function recoveryText(open: Scene, pause: () => Promise<unknown>): Promise<string> {
  const scene = firstLevel(open);
  refuseOversized(scene);
  const objects = scene.order.map((id) => scene.objects[id]);
  const fresh = objects.filter((object) => !texts.has(object));
  for (let start = 0; start < fresh.length; start += OBJECTS_PER_SLICE) {
    if (start > 0) await pause();
    const slice = fresh.slice(start, start + OBJECTS_PER_SLICE);
    refuseUnreadable(scene, slice);
    for (const object of slice) texts.set(object, formatObject(savedOwner(object)));
  }
  refuseUnreadable(scene, [scene.world]);
  const frame = formatJson(sceneData({ ...scene, order: [] }));
  if (objects.length === 0) return frame;
  const list = objects.map((object) => texts.get(object)).join(',\n');
  return frame.replace('\n  "objects": []', () => `\n  "objects": [\n${list}\n  ]`);
}
