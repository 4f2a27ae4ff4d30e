import { objectBounds, touchesBox } from '../../src/draw/geometry';
import type { Bounds } from '../../src/math/bounds';
import type { SceneObject } from '../../src/scene/kinds';
import { isOnScreen } from '../../src/scene/kinds/cards';
import { endsOf, isPinned } from '../../src/scene/layout';
import { currentScene } from '../editor/document';
import { sceneIndex } from '../editor/scene-index';
import { editorKindOf } from '../kinds';
import { currentMoment } from '../playback/moment';
import { objectsAt, type Probe } from '../tools/picking';

/** What a click here could select, the topmost first. A body comes before the springs and ropes that end on it. */
export function pickAt(probe: Probe): string[] {
  const found = objectsAt(probe).filter((object) => !object.locked);
  const covering = new Set(found.filter((object) => editorKindOf(object).coversEnds).map(({ id }) => id));
  const yields = (object: SceneObject): boolean => {
    const ends = endsOf(object);
    const endsHere = ends !== undefined && [ends.a, ends.b].some((end) => covering.has(end.object ?? ''));
    return endsHere && !isPinned(currentScene(), object);
  };
  return [...found.filter((object) => !yields(object)), ...found.filter(yields)].map(({ id }) => id);
}

const encloses = (outer: Bounds, inner: Bounds): boolean =>
  outer.minX <= inner.minX && outer.minY <= inner.minY && outer.maxX >= inner.maxX && outer.maxY >= inner.maxY;

/** What a marquee selects: whatever it touches, but scenery only whole, or it would always take the floor. */
export function pickIn(area: Bounds): string[] {
  const moment = currentMoment();
  return (moment.frame ? moment.scene.order : sceneIndex.search(area)).filter((id) => {
    const object = moment.scene.objects[id];
    if (object.hidden || object.locked) return false;
    const bounds = moment.frame || isOnScreen(object) ? objectBounds(object, moment) : sceneIndex.boundsOf(id);
    if (!bounds || encloses(area, bounds)) return bounds !== null;
    return !editorKindOf(object).isScenery?.(object) && touchesBox(object, moment, area);
  });
}
