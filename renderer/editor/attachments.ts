import { buildCurve, emptySample } from '../../src/math/curve';
import { tidyPoint } from '../../src/math/tidy';
import { add, length, subtract, type Vec2 } from '../../src/math/vec2';
import type { Joint } from '../../src/scene/kinds/joint';
import type { Path } from '../../src/scene/kinds/path';
import { anchorOn, anchorPoint, isPinned } from '../../src/scene/layout';
import { findObject, type Scene } from '../../src/scene/scene';
import type { Edit } from './edit';
import { roundTo } from './rounding';
import { sceneIndex } from './scene-index';

/** Of a path's length. */
const FINEST_OFFSET = 0.001;

export function nearestOnPath(path: Path, [x, y]: Vec2): Vec2 {
  const curve = buildCurve(path);
  const sample = emptySample();
  curve.sample(curve.nearest(x, y), sample);
  return tidyPoint([sample.x, sample.y]);
}

/** The pin belongs to end b, the upper body: end a takes hold wherever b has gone. */
function reseatPin(draft: Scene, { before, after }: Edit, joint: Joint): void {
  const old = findObject(before, joint.id, 'joint');
  if (!old || !isPinned(before, old) || isPinned(after, joint)) return;
  const [held, leading] = joint.b.object === undefined ? (['b', 'a'] as const) : (['a', 'b'] as const);
  const point = anchorPoint(after, joint[leading]);
  (draft.objects[joint.id] as Joint)[held] = anchorOn(after, after.objects[joint[held].object ?? ''], point);
}

function keepOnRail(draft: Scene, { after }: Edit, rail: Joint): void {
  const path = findObject(after, rail.a.object, 'path');
  const bead = findObject(after, rail.b.object, 'body');
  if (!path || !bead) return;
  const point = anchorPoint(after, rail.b);
  const offset = subtract(nearestOnPath(path, point), point);
  const body = findObject(draft, bead.id, 'body');
  if (body && length(offset) > 1e-9 * (1 + length(point))) body.position = tidyPoint(add(bead.position, offset));
}

/** A follower starts on its path. Moving it alone chooses where; changing the path takes it along. */
function keepOnPath(draft: Scene, { before, after }: Edit, id: string): void {
  const [old, body] = [before, after].map((scene) => findObject(scene, id, 'body'));
  const path = findObject(after, body?.follow?.path, 'path');
  if (!body?.follow || !path || !old?.follow || old.follow !== body.follow) return;
  const isPathChanged = path !== before.objects[path.id];
  if (!isPathChanged && old.position === body.position) return;
  const curve = buildCurve(path);
  const along =
    isPathChanged || curve.length === 0 ? body.follow.offset : curve.nearest(...body.position) / curve.length;
  const offset = isPathChanged ? along : roundTo(along, FINEST_OFFSET);
  const { x, y } = curve.sample(offset * curve.length, emptySample());
  Object.assign(draft.objects[id], { position: tidyPoint([x, y]), follow: { ...body.follow, offset } });
}

const PLACING_FIELDS: readonly unknown[] = [
  'position',
  'angle',
  'points',
  'handles',
  'smooth',
  'closed',
  'width',
  'height',
  'shapes',
];

/** When something is moved, on the canvas or in the inspector, its pins stay whole and its riders stay on it. */
export function keepAttached(draft: Scene, edit: Edit): void {
  const { after, patches, inRun } = edit;
  // In a run, things are no longer where the scene has them.
  if (inRun) return;
  const placed = patches.filter(({ path }) => path[0] === 'objects' && PLACING_FIELDS.includes(path[2]));
  for (const id of new Set(placed.map(({ path }) => String(path[1])))) {
    const path = findObject(after, id, 'path');
    for (const referrer of sceneIndex.referrersOf(id)) {
      const joint = findObject(after, referrer, 'joint');
      if (joint?.type === 'rail') keepOnRail(draft, edit, joint);
      else if (joint) reseatPin(draft, edit, joint);
      else if (path) keepOnPath(draft, edit, referrer);
    }
    keepOnPath(draft, edit, id);
  }
}
