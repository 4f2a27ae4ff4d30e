import { colord } from 'colord';
import { clamp } from '../../math/portable';
import { lerp, type Vec2 } from '../../math/vec2';
import { type EdgeBehaviour, type Edges, type Layer, type Rectangle, rectangleBounds } from '../../scene/surroundings';
import { findObject } from '../../scene/scene';
import type { World } from '../../scene/world';
import { GAME_BLOCK } from '../../sim/blocks';
import { type Camera, screenAngle, toScreen, visibleBounds } from '../camera';
import { paintLine } from '../glyphs';
import type { Moment, PaintContext } from '../kind';
import { hides } from '../marks';
import { mixColors, type Theme, THEMES, withAlpha } from '../theme';
import { traceRing } from '../trace';
import { paintPicture } from '../kinds/picture';
import { cornersOf, paintVeil } from './rectangles';
import { cameraAtStart, carriedCamera, frameShift } from '../following';

const MAX_TILES = 40;

const backgroundThemes = new Map<string, Theme>();

/** A scene with a background colour of its own takes the ink that reads on it, whatever the editor's theme. */
export function backgroundTheme({ background }: World, theme: Theme): Theme {
  const color = background?.color && colord(background.color).alpha(1).toHex();
  if (color === undefined) return theme;
  if (!backgroundThemes.has(color)) {
    const base = colord(color).isDark() ? THEMES.dark : THEMES.light;
    const [gridMinor, gridMajor, axis] = [0.02, 0.05, 0.12].map((share) => mixColors(color, base.ink, share));
    backgroundThemes.clear();
    backgroundThemes.set(color, { ...base, background: color, gridMinor, gridMajor, axis });
  }
  return backgroundThemes.get(color) ?? theme;
}

/** A layer is in its place when the view is centred on it, and is carried along by the part of a move that it does not show. */
function paintLayer(layer: Layer, context: PaintContext): void {
  const { camera, scene, painter } = context;
  const seen = visibleBounds(camera);
  const { width, height, repeat } = layer;
  const center = lerp(layer.center, camera.center, 1 - layer.parallax);
  const tiles = (from: number, to: number, middle: number, size: number, repeats: boolean): number[] => {
    const [first, last] = repeats ? [from, to].map((end) => Math.round((end - middle) / size)) : [0, 0];
    const start = Math.max(first, Math.round((first + last - MAX_TILES) / 2));
    return Array.from({ length: Math.min(last - first + 1, MAX_TILES) }, (_, index) => middle + (start + index) * size);
  };
  const image = findObject(scene, layer.image, 'image');
  const { opacity } = painter;
  painter.opacity = opacity * layer.opacity;
  // Opaque tiles overlap by a pixel, or a seam would show between them. In faint ones the overlap would show instead, so
  // they meet at whole pixels.
  const fitted = (middle: number, size: number): Vec2 => {
    if (layer.opacity === 1 || camera.angle) return [middle, size + 1];
    const [from, to] = [Math.round(middle - size / 2), Math.round(middle + size / 2)];
    return [(from + to) / 2, to - from];
  };
  const foot = center[1] - height / 2;
  if (layer.below && foot > seen.minY) {
    const corners = cornersOf({ ...seen, maxY: Math.min(foot, seen.maxY) }).map((corner) => toScreen(camera, corner));
    painter.begin();
    traceRing(
      context,
      corners.map(([x, y]): Vec2 => [x, Math.round(y)]),
    );
    painter.fill(layer.below);
  }
  for (const tileX of tiles(seen.minX, seen.maxX, center[0], width, repeat !== 'none')) {
    for (const tileY of tiles(seen.minY, seen.maxY, center[1], height, repeat === 'both')) {
      const middle = toScreen(camera, [tileX, tileY]);
      const [[x, across], [y, up]] = [fitted(middle[0], width * camera.zoom), fitted(middle[1], height * camera.zoom)];
      paintPicture(context, image, 0, { x, y, width: across, height: up, angle: screenAngle(camera, 0) });
    }
  }
  painter.opacity = opacity;
}

const EDGE_DASHES: Partial<Record<EdgeBehaviour, number[]>> = { wrap: [10, 8], remove: [2, 6], respawn: [10, 6, 1, 6] };

function paintEdges(edges: Edges, context: PaintContext): void {
  const { painter, camera, theme } = context;
  const [own, seen] = [rectangleBounds(edges), visibleBounds(camera, 4)];
  // The world goes on through an open side, and so do the sides next to it.
  const inside = {
    minX: edges.left === 'open' ? Math.min(own.minX, seen.minX) : own.minX,
    maxX: edges.right === 'open' ? Math.max(own.maxX, seen.maxX) : own.maxX,
    minY: edges.bottom === 'open' ? Math.min(own.minY, seen.minY) : own.minY,
    maxY: edges.top === 'open' ? Math.max(own.maxY, seen.maxY) : own.maxY,
  };
  const corners = cornersOf(inside).map((corner) => toScreen(camera, corner));
  painter.begin();
  const within = ([x, y]: Vec2): Vec2 => [clamp(x, seen.minX, seen.maxX), clamp(y, seen.minY, seen.maxY)];
  for (const ring of [cornersOf(seen).reverse(), cornersOf(inside).map(within)])
    traceRing(
      context,
      ring.map((corner) => toScreen(camera, corner)),
    );
  painter.fill(theme.dark ? '#00000040' : withAlpha(theme.ink, 0.05));
  [edges.bottom, edges.right, edges.top, edges.left].forEach((behaviour, side) => {
    const color = behaviour === 'remove' || behaviour === 'respawn' ? theme.danger : theme.metal;
    const line = [corners[side], corners[(side + 1) % 4]];
    if (behaviour !== 'open') paintLine(context, line, color, 2, EDGE_DASHES[behaviour]);
  });
}

/** What lies behind every object: the background and the world's edges. */
export function paintBackdrop(context: PaintContext): void {
  const { scene, frame } = context;
  const { background, edges } = frame?.live(scene.world) ?? scene.world;
  if (background?.color !== undefined) paintVeil(context, background.color);
  if (background && !context.withoutImages) {
    const { image, layers = [] } = background;
    if (image !== undefined) paintLayer({ ...background, image, parallax: 1, opacity: 1 }, context);
    for (const layer of layers) paintLayer(layer, context);
  }
  if (edges && !hides(context, 'edges')) paintEdges(edges, context);
}

/** Centres the view on a point, as far as the bounds allow. */
export function lookingAt(point: Vec2, camera: Camera, { bounds }: { bounds?: Rectangle }): Camera {
  if (!bounds) return { ...camera, center: point };
  const slack = [bounds.width - camera.width / camera.zoom, bounds.height - camera.height / camera.zoom];
  const within = (axis: number): number => {
    const half = Math.max(0, slack[axis]) / 2;
    return clamp(point[axis], bounds.center[axis] - half, bounds.center[axis] + half);
  };
  return { ...camera, center: [within(0), within(1)] };
}

/**
 * The view of a run that has a frame of reference, or else whose camera follows a body; otherwise the one given. Call it for each frame.
 * `keepsZoom` leaves the zoom to the user, in place of the camera's own height.
 */
export function followingCamera(given: Camera, { scene, frame }: Moment, keepsZoom = false): Camera {
  const shift = frameShift({ frame });
  if (shift) return carriedCamera(given, shift);
  const camera = cameraAtStart(given);
  const settings = frame?.live(scene.world).camera;
  if (!settings || !frame?.select('world')) return camera;
  const { cameraX, cameraY, cameraJumps } = GAME_BLOCK;
  const jumped = frame.earlier(cameraJumps) !== frame.latest(cameraJumps);
  const [x, y] = [cameraX, cameraY].map((at) => (jumped ? frame.latest(at) : frame.blended(at)));
  const zoom = keepsZoom || settings.height === undefined ? camera.zoom : camera.height / settings.height;
  return lookingAt([x, y], { ...camera, zoom }, settings);
}
