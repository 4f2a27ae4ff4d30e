// The pieces that a run breaks or cuts a body into. They stay in the body's frame, so its pictures and anchors keep their places.
import type { Fragment, Part } from '../math/fracture';
import { counterClockwise, polylineLength, ringMoments, signedArea } from '../math/polygon';
import { add, distance, dot, normalize, scale, subtract, type Vec2 } from '../math/vec2';
import { isPaintOn } from './contact';
import type { Body } from './kinds/body';
import { pieceOfArt, textureOf } from './kinds/body/art';
import type { MassProperties } from './mass';
import { type Shape, shapeRings } from './shape';
import { groundOf } from './shape-spans';

/** Of a circle that is cut. */
const SIDES = 60;
/** Of its length: how thick a chain is once it is in pieces. */
const WIRE = 0.004;

/**
 * A piece's shapes as numbers, which a frame can hold. For each: the place of the body's shape that it is cut from, and how
 * many rings it has; then for each ring, how many points, and their x and y. With no rings it is that whole shape.
 */
export type Outline = Float64Array;

function thickened(line: Vec2[], half: number): Vec2[][] {
  const isClosed = line.length > 3 && distance(line[0], line.at(-1)!) === 0;
  const points = isClosed ? line.slice(1) : line;
  const pointAt = (i: number): Vec2 | undefined => points[isClosed ? (i + points.length) % points.length : i];
  const [left, right] = [half, -half].map((reach) =>
    points.map((point, i) => {
      const [x, y] = normalize(subtract(pointAt(i + 1) ?? point, pointAt(i - 1) ?? point));
      return add(point, [-y * reach, x * reach]);
    }),
  );
  if (!isClosed) return [[...right, ...left.reverse()]];
  return signedArea(points) > 0 ? [right, left] : [left, right];
}

function regionsOf(shape: Shape): Vec2[][][] {
  if (groundOf(shape).length > 0) return groundOf(shape).flatMap(regionsOf);
  const rings = shapeRings(shape, SIDES);
  return [shape.type === 'chain' ? thickened(rings[0], (WIRE / 2) * polylineLength(rings[0])) : rings];
}

const wholeParts = new WeakSet<Part>();

function partsOfShape(shape: Shape, source: number, growth: number): Part[] {
  return regionsOf(shape).flatMap((region) => {
    const rings = region.map((ring, place) => {
      const wound = counterClockwise(ring).map((point) => scale(point, growth));
      return place === 0 ? wound : wound.reverse();
    });
    const part = { source, rings };
    if (growth === 1 && shape.type !== 'chain') wholeParts.add(part);
    return signedArea(rings[0]) > 0 ? part : [];
  });
}

/** Parts with no rings are whole shapes. */
function decoded(outline: Outline): Part[] {
  const parts: Part[] = [];
  let at = 0;
  const point = (): Vec2 => [outline[at++], outline[at++]];
  const ring = (): Vec2[] => Array.from({ length: outline[at++] }, point);
  while (at < outline.length) parts.push({ source: outline[at++], rings: Array.from({ length: outline[at++] }, ring) });
  return parts;
}

export const outlineOf = (fragment: Fragment): Outline =>
  Float64Array.from(
    fragment.flatMap((part) => {
      const rings = wholeParts.has(part) ? [] : part.rings;
      return [part.source, rings.length, ...rings.flatMap((ring) => [ring.length, ...ring.flat()])];
    }),
  );

/** Of the body, or of one piece of it. `growth` is what merging has made of it. */
export function partsOf({ shapes }: Body, outline?: Outline, growth = 1): Part[] {
  const parts = outline ? decoded(outline) : shapes.map((_, source): Part => ({ source, rings: [] }));
  return parts.flatMap(({ source, rings }) => {
    if (rings.length === 0) return shapes[source] ? partsOfShape(shapes[source], source, growth) : [];
    return { source, rings: rings.map((ring) => ring.map((point) => scale(point, growth))) };
  });
}

const shapesMade = new WeakMap<Outline, { from: Shape[]; shapes: Shape[] }>();

/** An edit in mid-run may have taken away the shape that a part was cut from. */
function shapesOf(from: Shape[], outline: Outline): Shape[] {
  const made = shapesMade.get(outline);
  if (made?.from === from) return made.shapes;
  const shapes = decoded(outline).flatMap(({ source, rings: [points, ...holes] }): Shape | [] => {
    const shape = from[source];
    if (!points) return shape ?? [];
    const form = { points, holes, smooth: false, handles: undefined, holeHandles: undefined };
    return { ...shape, ...(shape && textureOf(shape)), type: 'polygon', ...form, offset: [0, 0], angle: 0 };
  });
  shapesMade.set(outline, { from, shapes });
  return shapes;
}

/** A piece is loose: nothing drives or steers it, and it leaves no trail. */
export function pieceBody(body: Body, outline: Outline): Body {
  const unsteered = {
    drive: undefined,
    follow: undefined,
    control: undefined,
    speedLimit: undefined,
    trail: undefined,
  };
  const piece = pieceOfArt(body, shapesOf(body.shapes, outline));
  if (piece.sprite) piece.sprite.upright = false;
  return { ...piece, ...unsteered, motion: 'dynamic', fixedRotation: false, inertiaOf: undefined };
}

/** By the densities of its shapes, or by area if the body has none. What is only painted on weighs nothing. */
export function weighed(body: Body, fragment: Fragment): MassProperties {
  const densityOf = (shape?: Shape): number => shape?.density ?? body.density;
  const byArea = !body.shapes.some((shape) => densityOf(shape) > 0);
  const bits = fragment.flatMap(({ source, rings }) => {
    const shape = body.shapes[source];
    const density = shape && isPaintOn(body, shape) ? 0 : byArea ? 1 : densityOf(shape);
    return rings.map((ring, place) => ({ ...ringMoments(ring), density: place === 0 ? density : -density }));
  });
  const mass = bits.reduce((sum, { area, density }) => sum + area * density, 0);
  const center = bits.reduce<Vec2>(
    (sum, bit) => add(sum, scale(bit.centroid, (bit.area * bit.density) / mass)),
    [0, 0],
  );
  const inertia = bits.reduce((sum, { area, centroid, moment, density }) => {
    const arm = subtract(centroid, center);
    return sum + density * (moment + area * dot(arm, arm));
  }, 0);
  return { mass, center, inertia };
}

const REWEIGHINGS = 20;
/** Of the radius of gyration: a smaller miss of the centre is made up by moving each piece's own. */
const NEAR_ENOUGH = 1e-3;

/**
 * Gives the pieces exactly the whole's mass and centre, and at least its inertia, so that they can have its momenta with no
 * more energy. A centre of mass that was set by hand makes those on its side heavier. Returns their inertia as one.
 */
export function shareOut(whole: MassProperties, pieces: MassProperties[]): number {
  const sum = (term: (piece: MassProperties) => number): number => pieces.reduce((all, one) => all + term(one), 0);
  const armOf = ({ center }: MassProperties): Vec2 => subtract(center, whole.center);
  const orbital = (): number => sum((piece) => piece.mass * dot(armOf(piece), armOf(piece)));
  const reweigh = (factorOf: (piece: MassProperties) => number): void => {
    for (const piece of pieces) {
      const factor = factorOf(piece);
      piece.mass *= factor;
      piece.inertia *= factor;
    }
  };
  const miss = (): Vec2 => [0, 1].map((axis) => -sum((piece) => piece.mass * armOf(piece)[axis]) / whole.mass) as Vec2;
  for (let round = 0; ; round++) {
    const mass = sum((piece) => piece.mass);
    reweigh(() => whole.mass / mass);
    const [off, spread] = [miss(), (orbital() + sum(({ inertia }) => inertia)) / whole.mass];
    if (round === REWEIGHINGS || dot(off, off) < NEAR_ENOUGH * NEAR_ENOUGH * spread) break;
    const pull = scale(off, 1 / spread);
    reweigh((piece) => Math.max(0.8, 1 + dot(pull, armOf(piece))));
  }
  const shift = miss();
  for (const piece of pieces) piece.center = add(piece.center, shift);
  const own = sum(({ inertia }) => inertia);
  const raised = Math.max(own, whole.inertia - orbital());
  for (const piece of pieces) piece.inertia *= raised / own;
  return orbital() + raised;
}
