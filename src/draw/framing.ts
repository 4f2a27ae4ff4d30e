import { type Bounds, boundsCenter, boundsOfPoints, boundsCorners, uniteBounds } from '../math/bounds';
import { clamp } from '../math/portable';
import { subtract } from '../math/vec2';
import type { SceneObject } from '../scene/kinds';
import { isOnScreen } from '../scene/kinds/cards';
import { type Camera, fitCamera, panned, toScreen } from './camera';
import { freeRooms } from './card-layout';
import { objectBounds } from './geometry';
import type { Moment } from './kind';
import { drawingOf } from './kinds';
import { boxesOverlap } from './readouts/label-layout';
import { cardBoxes } from './screen-cards';
import { roomForMotion } from './surroundings/framing';
import { paintOrder } from './paint';

/** A floor is this many times wider than it is thick. */
const FLOOR_ASPECT = 30;

const widthOf = ({ minX, maxX }: Bounds): number => maxX - minX;

export function isFloor(object: SceneObject, bounds: Bounds): boolean {
  const isFlat = widthOf(bounds) > FLOOR_ASPECT * (bounds.maxY - bounds.minY);
  return isFlat && (drawingOf(object).isFixed?.(object) ?? false);
}

/** What a picture of the whole scene should show: all of it, but of a long floor only the stretch beneath the rest. */
export function subjectBounds(
  moment: Moment,
  boundsOf: (object: SceneObject) => Bounds | null = (object) => objectBounds(object, moment),
): Bounds | null {
  let contents = roomForMotion(moment);
  let whole = contents;
  for (const object of paintOrder(moment.scene)) {
    const bounds = !isOnScreen(object) && boundsOf(object);
    if (!bounds) continue;
    whole = uniteBounds(whole, bounds);
    if (!isFloor(object, bounds)) contents = uniteBounds(contents, bounds);
  }
  if (!whole || !contents || widthOf(whole) < 2 * widthOf(contents)) return whole;
  const margin = widthOf(contents) / 4;
  const { minX, maxX } = whole;
  return { ...whole, minX: clamp(contents.minX - margin, minX, maxX), maxX: clamp(contents.maxX + margin, minX, maxX) };
}

/** The scene is never squeezed to less than this share of its size, as cards that fill the picture would have it. */
const LEAST_SHARE = 0.25;

/**
 * The view's camera, moved and drawn back as far as it must be for no card on the screen to cover `subject`. A view of
 * only a part of the subject was chosen, and stays. `margin` is in pixels.
 */
export function clearOfCards(view: Moment & { camera: Camera }, subject = subjectBounds(view), margin = 24): Camera {
  const { camera } = view;
  const cards = [...cardBoxes(view).values()];
  if (!subject || cards.length === 0) return camera;
  const seen = boundsOfPoints(boundsCorners(subject).map((corner) => toScreen(camera, corner)))!;
  const isWhole = seen.minX > -1 && seen.minY > -1 && seen.maxX < camera.width + 1 && seen.maxY < camera.height + 1;
  if (!isWhole || !cards.some((card) => boxesOverlap(card, seen))) return camera;
  const zoomIn = (room: Bounds): number => fitCamera(subject, widthOf(room), room.maxY - room.minY, margin).zoom;
  const [room] = freeRooms([camera.width, camera.height], cards, zoomIn);
  if (!room || zoomIn(room) < LEAST_SHARE * camera.zoom) return camera;
  const centered = { ...camera, center: boundsCenter(subject), zoom: Math.min(camera.zoom, zoomIn(room)) };
  return panned(centered, subtract(boundsCenter(room), [camera.width / 2, camera.height / 2]));
}
