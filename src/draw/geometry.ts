import { type Bounds, uniteBounds } from '../math/bounds';
import type { Vec2 } from '../math/vec2';
import type { SceneObject } from '../scene/kinds';
import { type Figure, figureBounds, figureHit, figureTouches } from './figure';
import type { Moment } from './kind';
import { drawingOf } from './kinds';
import { placedCard } from './screen-cards';

export const objectFigures = (object: SceneObject, moment: Moment): Figure[] =>
  drawingOf(object).figures(placedCard(moment.frame?.live(object) ?? object, moment), moment);

/** In the world, without the few pixels that pins and the like add. Null for an object that has no place. */
export function objectBounds(object: SceneObject, moment: Moment): Bounds | null {
  return objectFigures(object, moment).map(figureBounds).reduce(uniteBounds, null);
}

/** Of the objects with these ids, or of all; hidden ones are left out. */
export function sceneBounds(moment: Moment, ids: readonly string[] = moment.scene.order): Bounds | null {
  const shown = ids.map((id) => moment.scene.objects[id]).filter((object) => !object.hidden);
  return shown.map((object) => objectBounds(object, moment)).reduce(uniteBounds, null);
}

/** Whether a world point is on the object or within `tolerance` pixels of it, at `zoom` pixels per metre. */
export function hitTest(object: SceneObject, moment: Moment, point: Vec2, zoom: number, tolerance: number): boolean {
  return objectFigures(object, moment).some((figure) => figureHit(figure, point, zoom, tolerance));
}

export function touchesBox(object: SceneObject, moment: Moment, box: Bounds): boolean {
  return objectFigures(object, moment).some((figure) => figureTouches(figure, box));
}
