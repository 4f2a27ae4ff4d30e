import { type Bounds, boundsCenter, boundsOfPoints } from '../math/bounds';
import { clamp } from '../math/portable';
import { add, type Pose, rotate, type Vec2 } from '../math/vec2';

/** The only place where y flips: the world's is up, the screen's down. */
export interface Camera {
  /** The world point in the middle of the picture. */
  center: Vec2;
  /** Pixels per metre. */
  zoom: number;
  /** Of the picture, in pixels. */
  width: number;
  height: number;
  /** How far the picture is turned anticlockwise from the world's axes, as in a turning frame of reference. */
  angle?: number;
  /** How a frame of reference has carried it since the start of the run. `center` and `angle` include that. */
  shift?: Pose;
}

export function screenX({ center, zoom, width, angle }: Camera, x: number, y: number): number {
  const right = angle ? (x - center[0]) * Math.cos(angle) + (y - center[1]) * Math.sin(angle) : x - center[0];
  return right * zoom + width / 2;
}

export function screenY({ center, zoom, height, angle }: Camera, x: number, y: number): number {
  const down = angle ? (center[1] - y) * Math.cos(angle) + (x - center[0]) * Math.sin(angle) : center[1] - y;
  return down * zoom + height / 2;
}

export const toScreen = (camera: Camera, [x, y]: Vec2): Vec2 => [screenX(camera, x, y), screenY(camera, x, y)];

/** A direction of the world as the painter takes it, clockwise from the right. */
export const screenAngle = (camera: Camera, angle: number): number => (camera.angle ?? 0) - angle;

/** The way in the world that is this many pixels right and down. */
function worldOffset({ zoom, angle }: Camera, [right, down]: Vec2): Vec2 {
  const offset: Vec2 = [right / zoom, -down / zoom];
  return angle ? rotate(offset, angle) : offset;
}

export function toWorldPoint(camera: Camera, [x, y]: Vec2): Vec2 {
  return add(camera.center, worldOffset(camera, [x - camera.width / 2, y - camera.height / 2]));
}

/** The area of the world that holds the picture, and `margin` pixels beyond. */
export function visibleBounds(camera: Camera, margin = 0): Bounds {
  const corners = [-margin, camera.width + margin].flatMap((x) =>
    [-margin, camera.height + margin].map((y) => toWorldPoint(camera, [x, y])),
  );
  return boundsOfPoints(corners)!;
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
  return { ...camera, center: add(camera.center, worldOffset(camera, [-right, -down])) };
}

/** Keeps the point of the world that is under `screen` where it is. */
export function zoomed(camera: Camera, factor: number, screen: Vec2 = [camera.width / 2, camera.height / 2]): Camera {
  const centered = { ...camera, center: toWorldPoint(camera, screen), zoom: allowedZoom(camera.zoom * factor) };
  return panned(centered, [screen[0] - camera.width / 2, screen[1] - camera.height / 2]);
}
