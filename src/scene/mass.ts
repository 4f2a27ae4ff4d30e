import { curveMoments, wireMoments } from '../math/curve-moments';
import { type AreaMoments, ringMoments } from '../math/polygon';
import { distance, lerp, toWorld, type Vec2 } from '../math/vec2';
import { type Shape, shapeCore, shapePose } from './shape';
import { shapeCurves } from './shape-curves';

export interface MassProperties {
  mass: number;
  /** In the body's frame. */
  center: Vec2;
  /** About `center`. */
  inertia: number;
}

/** The inertia of each about its axis, in m·r². A hoop and a shell are thin. */
export const ROUND_INERTIAS = { disc: 1 / 2, hoop: 1, sphere: 2 / 5, shell: 2 / 3 };

/** The fields of a body that say how its mass is spread. */
export interface Massive {
  shapes: Shape[];
  density: number;
  mass?: number;
  centerOfMass?: Vec2;
  inertia?: number;
  inertiaOf?: keyof typeof ROUND_INERTIAS;
}

const squared = (value: number): number => value * value;

function weigh({ area, centroid, moment }: AreaMoments, density: number): MassProperties {
  return { mass: area * density, center: centroid, inertia: moment * density };
}

/** By the parallel axis theorem. A hole is a piece of negative mass. */
function combine(pieces: MassProperties[]): MassProperties {
  const sum = (term: (piece: MassProperties) => number): number =>
    pieces.reduce((total, piece) => total + term(piece), 0);
  const mass = sum((piece) => piece.mass);
  if (!(mass > 0)) return { mass: 0, center: [0, 0], inertia: 0 };
  if (pieces.length === 1) return pieces[0];
  const center: Vec2 = [
    sum((piece) => piece.mass * piece.center[0]) / mass,
    sum((piece) => piece.mass * piece.center[1]) / mass,
  ];
  return {
    mass,
    center,
    inertia: sum((piece) => piece.inertia + piece.mass * squared(distance(piece.center, center))),
  };
}

/** A rectangle and two half discs, whose centroids lie 4r/3π beyond its ends. */
function capsuleMoments(centroid: Vec2, length: number, radius: number): AreaMoments {
  const disc = Math.PI * radius * radius;
  const rectangle = 2 * radius * length;
  const discMoment = disc * (squared(radius) / 2 + squared(length) / 4 + (length * 4 * radius) / (3 * Math.PI));
  const rectangleMoment = (rectangle * (squared(2 * radius) + squared(length))) / 12;
  return { area: disc + rectangle, centroid, moment: discMoment + rectangleMoment };
}

const inBody = (shape: Shape, own: AreaMoments): AreaMoments => ({
  ...own,
  centroid: toWorld(shapePose(shape), own.centroid),
});

/** Of a polygon's outline and then of each hole. */
export function ringsMoments(shape: Shape): AreaMoments[] {
  const curved = shapeCurves(shape)?.map((curve) => inBody(shape, curveMoments(curve)));
  return curved ?? shapeCore(shape).rings.map(ringMoments);
}

function shapePieces(shape: Shape, density: number): MassProperties[] {
  switch (shape.type) {
    case 'chain':
      return [];
    case 'circle':
      return [weigh(capsuleMoments(shape.offset, 0, shape.radius), density)];
    case 'capsule':
      return [weigh(capsuleMoments(shape.offset, shape.length, shape.radius), density)];
    case 'box': {
      const area = shape.width * shape.height;
      const moment = (area * (squared(shape.width) + squared(shape.height))) / 12;
      return [weigh({ area, centroid: shape.offset, moment }, density)];
    }
    case 'polygon':
      return ringsMoments(shape).map((moments, i) => weigh(moments, i === 0 ? density : -density));
  }
}

/** A chain has no area, so a body of chains alone is weighed as uniform wire. */
function wirePieces(shape: Shape): MassProperties[] {
  const [curve] = shapeCurves(shape) ?? [];
  if (curve) return [weigh(inBody(shape, wireMoments(curve)), 1)];
  const [line] = shapeCore(shape).rings;
  return line.slice(1).map((to, i) => {
    const length = distance(line[i], to);
    return { mass: length, center: lerp(line[i], to, 0.5), inertia: (length * squared(length)) / 12 };
  });
}

/** How the mass is spread, even when the densities add up to none. */
function distribution(body: Massive): MassProperties {
  const solid = combine(body.shapes.flatMap((shape) => shapePieces(shape, 1)));
  return solid.mass > 0 ? solid : combine(body.shapes.flatMap(wirePieces));
}

const byDensities = (body: Massive): MassProperties =>
  combine(body.shapes.flatMap((shape) => shapePieces(shape, shape.density ?? body.density)));

/** Density times area, which is zero for a point mass or a chain. */
export const massOfShapes = (body: Massive): number => byDensities(body).mass;

/** The circle that it is, if it is one. Shapes that weigh nothing, such as a painted stripe, do not count. */
export function roundShape({ shapes }: Pick<Massive, 'shapes'>): Extract<Shape, { type: 'circle' }> | undefined {
  const [only, other] = shapes.length === 1 ? shapes : shapes.filter(({ density }) => density !== 0);
  return only?.type === 'circle' && !other ? only : undefined;
}

function roundInertia(body: Massive, mass: number): number | undefined {
  const circle = body.inertiaOf && roundShape(body);
  return circle && ROUND_INERTIAS[body.inertiaOf!] * mass * squared(circle.radius);
}

export function bodyMass(body: Massive): MassProperties {
  if (body.mass && body.centerOfMass && body.inertia)
    return { mass: body.mass, center: body.centerOfMass, inertia: body.inertia };
  const byDensity = byDensities(body);
  const spread = byDensity.mass > 0 ? byDensity : distribution(body);
  const mass = body.mass ?? (byDensity.mass || 1);
  return {
    mass,
    center: body.centerOfMass ?? spread.center,
    inertia: body.inertia ?? roundInertia(body, mass) ?? (spread.mass > 0 ? spread.inertia * (mass / spread.mass) : 0),
  };
}
