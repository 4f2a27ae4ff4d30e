import { hitTest, objectBounds, touchesBox } from '../../src/draw/geometry';
import type { Moment } from '../../src/draw/kind';
import { paintOrder } from '../../src/draw/paint';
import { bodyOutline, bodyPose } from '../../src/draw/placement';
import { type Bounds, boundsAround } from '../../src/math/bounds';
import { distance, type Vec2 } from '../../src/math/vec2';
import type { SceneObject } from '../../src/scene/kinds';
import { endsOf, isPinned } from '../../src/scene/layout';
import { currentScene } from '../editor/document';
import { BODY_PIXELS, sceneIndex } from '../editor/scene-index';
import { currentMoment } from '../playback/moment';

export interface Probe {
  point: Vec2;
  /** Metres per pixel. */
  pixel: number;
  /** In pixels. */
  reach: number;
}

function candidatesNear(moment: Moment, { point, pixel, reach }: Probe): readonly SceneObject[] {
  const { scene, frame } = moment;
  const mayBeHit = (object: SceneObject): boolean => {
    if (object.kind !== 'body') return true;
    const pose = bodyPose(object, moment);
    return pose !== null && distance(pose.position, point) <= bodyOutline(object).reach + (BODY_PIXELS + reach) * pixel;
  };
  // In a run everything moves, so an index would cost more to keep than this search does.
  if (frame) return paintOrder(scene).filter(mayBeHit);
  const near = [...sceneIndex.keptIn(boundsAround(point, reach * pixel), pixel), ...sceneIndex.liveIds()];
  return sceneIndex.inPaintOrder(near.filter((id) => mayBeHit(scene.objects[id])));
}

/** Every visible object at a point, locked ones too, the topmost first. A body that is only near comes last. */
export function objectsAt(probe: Probe): SceneObject[] {
  const { point, pixel, reach } = probe;
  const moment = currentMoment();
  const hits = (object: SceneObject, tolerance: number): boolean =>
    hitTest(object, moment, point, 1 / pixel, tolerance);
  const found = candidatesNear(moment, probe)
    .filter((object) => hits(object, reach))
    .reverse();
  const isThin = (object: SceneObject): boolean =>
    object.kind !== 'body' ||
    bodyOutline(object).reach < 2 * reach * pixel ||
    object.shapes.some(({ type }) => type === 'chain');
  const direct = new Set(found.filter((object) => isThin(object) || hits(object, 0)));
  return [...direct, ...found.filter((object) => !direct.has(object))];
}

/** What a click here could select, the topmost first. A body comes before the springs and ropes that end on it. */
export function pickAt(probe: Probe): string[] {
  const found = objectsAt(probe).filter((object) => !object.locked);
  const bodies = new Set(found.filter(({ kind }) => kind === 'body').map(({ id }) => id));
  const yields = (object: SceneObject): boolean => {
    const ends = endsOf(object);
    const endsHere = ends !== undefined && [ends.a, ends.b].some((end) => bodies.has(end.object ?? ''));
    return endsHere && !isPinned(currentScene(), object);
  };
  return [...found.filter((object) => !yields(object)), ...found.filter(yields)].map(({ id }) => id);
}

const encloses = (outer: Bounds, inner: Bounds): boolean =>
  outer.minX <= inner.minX && outer.minY <= inner.minY && outer.maxX >= inner.maxX && outer.maxY >= inner.maxY;

/** What a marquee selects: whatever it touches, but static bodies only whole, or it would always take the floor. */
export function pickIn(area: Bounds): string[] {
  const moment = currentMoment();
  return (moment.frame ? moment.scene.order : sceneIndex.search(area)).filter((id) => {
    const object = moment.scene.objects[id];
    if (object.hidden || object.locked) return false;
    const bounds = moment.frame ? objectBounds(object, moment) : sceneIndex.boundsOf(id);
    if (!bounds || encloses(area, bounds)) return bounds !== null;
    return !(object.kind === 'body' && object.motion === 'static') && touchesBox(object, moment, area);
  });
}
