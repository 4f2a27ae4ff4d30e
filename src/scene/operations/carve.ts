import { polylineLength } from '../../math/polygon';
import {
  intersectRegions,
  lineOutside,
  type Region,
  regionDistance,
  subtractRegions,
  uniteRegions,
} from '../../math/regions';
import type { Vec2 } from '../../math/vec2';
import type { Body } from '../kinds/body';
import { textureOf } from '../kinds/body/art';
import { type Shape, shapeCore } from '../shape';
import { userDataOf } from '../user-data';
import {
  chainShape,
  cheapest,
  isOpenChain,
  materialOf,
  polygonShape,
  shapeDistance,
  shapeRegion,
  solidsOf,
} from './solids';

/** What is left of a shape, or undefined if the cutters miss it, in which case a circle stays a circle. */
function remains(shape: Shape, region: Region, cutters: readonly Region[]): Shape[] | undefined {
  const material = {
    ...materialOf(shape),
    ...textureOf(shape),
    ...userDataOf(shape),
    ...(shape.name !== undefined && { name: shape.name }),
  };
  if (isOpenChain(shape)) {
    const filling = 'fillBelow' in shape && { fillBelow: shape.fillBelow };
    const pieces = lineOutside(region[0], cutters);
    const isWhole = pieces.length === 1 && polylineLength(pieces[0]) > polylineLength(region[0]) * (1 - 1e-5);
    return isWhole ? undefined : pieces.map((piece) => ({ ...chainShape(piece, false, material), ...filling }));
  }
  if (intersectRegions([region], cutters).length === 0) return undefined;
  const left = subtractRegions([region], cutters);
  if (shape.type === 'chain' && shape.closed) return left.flat().map((ring) => chainShape(ring, true, material));
  return left.map((piece) => polygonShape(piece, material));
}

const pointOn = (shape: Shape): Vec2 => shapeCore(shape).rings[0][0];

/** Shapes that overlap or touch form an island. A line is an island of its own. */
function islandsOf(shapes: readonly Shape[]): Shape[][] {
  const solids = solidsOf(shapes);
  const islands = new Map(uniteRegions(solids.map(({ region }) => region)).map((region) => [region, [] as Shape[]]));
  for (const solid of islands.size > 0 ? solids : []) {
    islands
      .get(cheapest([...islands.keys()], (region) => regionDistance(region, pointOn(solid.shapes[0]))))
      ?.push(...solid.shapes);
  }
  return [...islands.values(), ...shapes.filter(isOpenChain).map((shape) => [shape])].filter(
    (island) => island.length > 0,
  );
}

/**
 * Takes regions of the body's frame out of it. Gives the shapes of each piece that is left, or undefined if nothing
 * was taken. Shapes that were apart before, and were not touched, stay with the nearest piece. New shapes have
 * straight edges only.
 */
export function carve(body: Body, cutters: readonly Region[]): Shape[][] | undefined {
  const lines = body.shapes.filter(isOpenChain).map((line) => ({ shapes: [line], region: shapeRegion(line) }));
  const replacements = new Map<Shape, Shape[]>();
  for (const {
    shapes: [outline, ...holes],
    region,
  } of [...solidsOf(body.shapes), ...lines]) {
    const left = remains(outline, region, cutters);
    if (!left) continue;
    replacements.set(outline, left);
    for (const hole of holes) replacements.set(hole, []);
  }
  if (replacements.size === 0) return undefined;
  const shapes = body.shapes.flatMap((shape) => replacements.get(shape) ?? [shape]);
  const isCut = (island: Shape[]): boolean => island.some((shape) => !body.shapes.includes(shape));
  const islands = islandsOf(shapes);
  const pieces = islands.filter(isCut);
  if (pieces.length <= 1) return shapes.length > 0 ? [shapes] : [];
  for (const island of islands.filter((island) => !isCut(island))) {
    const gap = (piece: Shape[]): number => Math.min(...piece.map((shape) => shapeDistance(shape, pointOn(island[0]))));
    cheapest(pieces, gap).push(...island);
  }
  return pieces;
}
