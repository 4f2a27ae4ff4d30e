import { visibleBounds } from '../../src/draw/camera';
import { type Bounds, boundsAround } from '../../src/math/bounds';
import { segmentFraction } from '../../src/math/polygon';
import { add, distance, length, lerp, normalize, rotate, scale, subtract, type Vec2 } from '../../src/math/vec2';
import type { SceneObject } from '../../src/scene/kinds';
import { currentScene } from './document';
import { type Edge, midpoint, type Outline, outlineOf } from './outline';
import { gridAt, roundTo, tidyPoint } from './rounding';
import { sceneIndex } from './scene-index';
import { currentCamera } from './view';

export interface Snap {
  point: Vec2;
  to: 'point' | 'edge' | 'line' | 'grid';
  /** Lines that show what it snapped to. */
  guides: Edge[];
}

/** How near the pointer must come, in pixels. */
export const POINT_REACH = 8;
export const EDGE_REACH = 6;
const LINE_REACH = 4;
/** Among more objects than this, snapping to any one of them would be chance. */
const MAX_NEIGHBOURS = 64;

const ANGLE_STEP = Math.PI / 12;
const ANGLE_REACH = Math.PI / 120;

/** The visible objects in an area that stand still during this gesture. */
export function neighboursIn(area: Bounds, ignore?: ReadonlySet<string>): SceneObject[] {
  const { objects } = currentScene();
  const ids = sceneIndex.restingIn(area);
  if (ids.length > MAX_NEIGHBOURS) return [];
  return ids.filter((id) => !ignore?.has(id) && !objects[id].hidden).map((id) => objects[id]);
}

/** The candidate that is nearest, if any is within reach. Of equals, the first. */
export function nearest<T>(candidates: readonly T[], gap: (candidate: T) => number, reach: number): T | undefined {
  let best: T | undefined;
  for (const candidate of candidates) {
    const own = gap(candidate);
    if (own < reach) [best, reach] = [candidate, own];
  }
  return best;
}

export const keyPoints = ({ centers, corners, edges }: Outline): Vec2[] => [
  ...centers,
  ...corners,
  ...edges.map(midpoint),
];

const nearestOnEdge = ([from, to]: Edge, point: Vec2): Vec2 => lerp(from, to, segmentFraction(point, from, to));

export function snapToGrid([x, y]: Vec2, pixel: number): Vec2 {
  const { snap } = gridAt(pixel);
  return [roundTo(x, snap), roundTo(y, snap)];
}

function snapToOutlines(point: Vec2, pixel: number, outlines: Outline[]): Snap | undefined {
  const gap = (other: Vec2): number => distance(other, point);
  const key = nearest(outlines.flatMap(keyPoints), gap, POINT_REACH * pixel);
  if (key) return { point: tidyPoint(key), to: 'point', guides: [] };

  const edges = outlines.flatMap((outline) => outline.edges);
  const edge = nearest(edges, (candidate) => gap(nearestOnEdge(candidate, point)), EDGE_REACH * pixel);
  if (edge) return { point: tidyPoint(nearestOnEdge(edge, snapToGrid(point, pixel))), to: 'edge', guides: [edge] };

  const discs = outlines.flatMap((outline) => outline.discs);
  const disc = nearest(discs, ({ center, radius }) => Math.abs(gap(center) - radius), EDGE_REACH * pixel);
  if (!disc) return undefined;
  const [x, y] = subtract(point, disc.center);
  const onRim = add(disc.center, rotate([disc.radius, 0], snapAngle(Math.atan2(y, x), 'near', 0)));
  return { point: tidyPoint(onRim), to: 'edge', guides: [] };
}

/** Lines the point up with a centre straight above, below or beside it; any other coordinate goes to the grid. */
export function snapToLines(point: Vec2, pixel: number, ignore?: ReadonlySet<string>): Snap {
  const snapped = snapToGrid(point, pixel);
  const view = visibleBounds(currentCamera());
  const { minX, minY, maxX, maxY } = boundsAround(point, LINE_REACH * pixel);
  const strips = [
    { ...view, minX, maxX },
    { ...view, minY, maxY },
  ];
  const partners = strips.map((strip, axis) => {
    const centers = neighboursIn(strip, ignore).flatMap((object) => outlineOf(object).centers);
    const partner = nearest(centers, (center) => Math.abs(center[axis] - point[axis]), LINE_REACH * pixel);
    if (partner) snapped[axis] = tidyPoint(partner)[axis];
    return partner;
  });
  const guides = partners.filter((partner) => partner !== undefined).map((partner): Edge => [partner, snapped]);
  return { point: snapped, to: guides.length > 0 ? 'line' : 'grid', guides };
}

/** Centres, corners and midpoints come first, then edges, then alignment, then the grid. */
export function snapPoint(point: Vec2, pixel: number, ignore?: ReadonlySet<string>): Snap {
  const outlines = neighboursIn(boundsAround(point, POINT_REACH * pixel), ignore).map(outlineOf);
  return snapToOutlines(point, pixel, outlines) ?? snapToLines(point, pixel, ignore);
}

/** `always`: to a multiple of 15°. `near`: only when close to one, and otherwise to a multiple of `fine`, if not 0. */
export function snapAngle(angle: number, when: 'always' | 'near' | 'never', fine = Math.PI / 180): number {
  const stepped = Math.round(angle / ANGLE_STEP) * ANGLE_STEP + 0;
  if (when === 'always' || (when === 'near' && Math.abs(stepped - angle) < ANGLE_REACH)) return stepped;
  return when === 'never' || fine === 0 ? angle : Math.round(angle / fine) * fine;
}

export const angleOf = ([x, y]: Vec2): number => Math.atan2(y, x);

/** The point in the nearest 15° direction from `from`, a round distance away. */
export function constrainDirection(from: Vec2, to: Vec2, pixel: number): Vec2 {
  const offset = subtract(to, from);
  const direction = normalize(rotate([1, 0], snapAngle(angleOf(offset), 'always')));
  return tidyPoint(add(from, scale(direction, roundTo(length(offset), gridAt(pixel).snap))), length(offset));
}
