import { toWorldPoint } from '../../src/draw/camera';
import type { Vec2 } from '../../src/math/vec2';
import { viewStore } from '../editor/view';
import type { Gesture, Mark, Pointer } from '../tools/tool';
import { snapPoint } from './snapping';

/** A pointer event, free of the DOM. `screen` is in CSS pixels from the canvas's top left corner. */
export interface PointerInput {
  screen: Vec2;
  shift?: boolean;
  alt?: boolean;
  mod?: boolean;
  /** A finger, which is less exact than a mouse or a pen. */
  touch?: boolean;
}

type PressState = Pick<Pointer, 'pressed' | 'dragged' | 'clicks' | 'typed'>;

export const NOT_PRESSED: PressState = { pressed: false, dragged: false, clicks: 0, typed: {} };

/** How near a press must come to something to hit it, in pixels. */
const MOUSE_REACH = 5;
const FINGER_REACH = 14;

/** Turns an event into what tools see, with the guides that explain its snapping. */
export function readPointer(
  { screen, shift = false, alt = false, mod = false, touch }: PointerInput,
  state: PressState,
  { snaps = true, ignore }: Pick<Gesture, 'snaps' | 'ignore'>,
): { pointer: Pointer; guides: Mark[] } {
  const { camera, snapping } = viewStore.getState();
  const point = toWorldPoint(camera, screen);
  const pixel = 1 / camera.zoom;
  const snap = snaps && snapping && !mod ? snapPoint(point, pixel, ignore) : undefined;
  const guides: Mark[] = (snap?.guides ?? []).map((points) => ({ type: 'line', points, guide: true }));
  if (snap && snap.to !== 'grid') guides.push({ type: 'dot', point: snap.point, look: 'snap' });
  return {
    pointer: {
      ...state,
      point,
      snapped: snap?.point ?? point,
      snapping: snapping && !mod,
      onObject: snap?.to === 'point' || snap?.to === 'edge',
      screen,
      pixel,
      reach: touch ? FINGER_REACH : MOUSE_REACH,
      shift,
      alt,
      mod,
    },
    guides,
  };
}
