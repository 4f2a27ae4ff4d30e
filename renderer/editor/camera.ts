import { type Camera, toWorldPoint } from '../../src/draw/camera';
import { clamp } from '../../src/math/portable';
import type { Vec2 } from '../../src/math/vec2';

/** Pixels per metre: from the outer solar system to a grain of dust. */
const MIN_ZOOM = 1e-13;
const GREATEST_ZOOM = 1e8;

export const DEFAULT_ZOOM = 80;

export const allowedZoom = (zoom: number): number => clamp(zoom, MIN_ZOOM, GREATEST_ZOOM);

/** Moves the picture by this many pixels. */
export function panned(camera: Camera, [right, down]: Vec2): Camera {
  return { ...camera, center: [camera.center[0] - right / camera.zoom, camera.center[1] + down / camera.zoom] };
}

/** Keeps the point of the world that is under `screen` where it is. */
export function zoomed(camera: Camera, factor: number, screen: Vec2 = [camera.width / 2, camera.height / 2]): Camera {
  const centered = { ...camera, center: toWorldPoint(camera, screen), zoom: allowedZoom(camera.zoom * factor) };
  return panned(centered, [screen[0] - camera.width / 2, screen[1] - camera.height / 2]);
}
