import { type Bounds, boundsCenter } from '../math/bounds';
import { clamp } from '../math/portable';
import type { Vec2 } from '../math/vec2';

/** The only place where y flips: the world's is up, the screen's down. */
export interface Camera {
  /** The world point in the middle of the picture. */
  center: Vec2;
  /** Pixels per metre. */
  zoom: number;
  /** Of the picture, in pixels. */
  width: number;
  height: number;
}

export const screenX = (camera: Camera, x: number): number => (x - camera.center[0]) * camera.zoom + camera.width / 2;
export const screenY = (camera: Camera, y: number): number => (camera.center[1] - y) * camera.zoom + camera.height / 2;
export const toScreen = (camera: Camera, [x, y]: Vec2): Vec2 => [screenX(camera, x), screenY(camera, y)];

export function toWorldPoint({ center, zoom, width, height }: Camera, [x, y]: Vec2): Vec2 {
  return [center[0] + (x - width / 2) / zoom, center[1] - (y - height / 2) / zoom];
}

/** The area of the world in the picture, and `margin` pixels beyond. */
export function visibleBounds(camera: Camera, margin = 0): Bounds {
  const [minX, maxY] = toWorldPoint(camera, [-margin, -margin]);
  const [maxX, minY] = toWorldPoint(camera, [camera.width + margin, camera.height + margin]);
  return { minX, minY, maxX, maxY };
}

export const DEFAULT_ZOOM = 80;

/** Shows all of `bounds`, with `margin` pixels to spare. */
export function fitCamera(bounds: Bounds | null, width: number, height: number, margin = 48): Camera {
  if (!bounds) return { center: [0, 0], zoom: DEFAULT_ZOOM, width, height };
  const room = (size: number): number => Math.max(size - 2 * margin, size / 2, 1);
  const zoom = Math.min(room(width) / (bounds.maxX - bounds.minX), room(height) / (bounds.maxY - bounds.minY));
  return { center: boundsCenter(bounds), zoom: Number.isFinite(zoom) ? zoom : DEFAULT_ZOOM, width, height };
}

/** Pixels per metre: from the outer solar system to a grain of dust. */
const MIN_ZOOM = 1e-13;
const MAX_ZOOM = 1e8;

export const allowedZoom = (zoom: number): number => clamp(zoom, MIN_ZOOM, MAX_ZOOM);

/** Moves the picture by this many pixels. */
export function panned(camera: Camera, [right, down]: Vec2): Camera {
  return { ...camera, center: [camera.center[0] - right / camera.zoom, camera.center[1] + down / camera.zoom] };
}

/** Keeps the point of the world that is under `screen` where it is. */
export function zoomed(camera: Camera, factor: number, screen: Vec2 = [camera.width / 2, camera.height / 2]): Camera {
  const centered = { ...camera, center: toWorldPoint(camera, screen), zoom: allowedZoom(camera.zoom * factor) };
  return panned(centered, [screen[0] - camera.width / 2, screen[1] - camera.height / 2]);
}
