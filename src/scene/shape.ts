import { z } from 'zod';
import { reversedHandles } from '../math/curve-edits';
import { recognizeGear } from '../math/gear';
import { clamp, cos, sin } from '../math/portable';
import { flatLine } from '../math/span-geometry';
import type { Handles } from '../math/spline';
import { tidy, tidyPoint } from '../math/tidy';
import { length, scale, toLocal, toWorld, type Vec2 } from '../math/vec2';
import { color, commonFields, field, layerMask, nonNegative, number, off, positive, vec2, zeroVector } from './fields';
import { textureSchema } from './kinds/body/look';
import { chainLine, handleList, handlesField, isFilledBelow, shapeCurves } from './shape-curves';
import { mirrors, type Transform, transformOffset, transformPoint } from './transform';

const section = 'Own material';

/** Whether a shape's density changes its body's mass and not the centre of that, which a run cannot move. */
const weighsInPlace = ({ shapes, centerOfMass }: { shapes: { type: string }[]; centerOfMass?: Vec2 }): boolean =>
  shapes.some(({ type }) => type !== 'chain') && (shapes.length === 1 || centerOfMass !== undefined);

/** A shape's place in its body, and the values of the body that it may override. */
const shapeFields = {
  offset: field(zeroVector, { label: 'Offset', unit: 'm', section: 'Placement', geometry: 'point' }),
  angle: field(number.default(0), { label: 'Angle', unit: 'rad', section: 'Placement', geometry: 'angle' }),
  density: field(nonNegative.optional(), {
    label: 'Density',
    unit: 'kg/m²',
    byDepth: 'kg/m³',
    section,
    settable: weighsInPlace,
  }),
  friction: field(nonNegative.optional(), { label: 'Kinetic friction', dimension: '1', section, settable: true }),
  staticFriction: field(nonNegative.optional(), { label: 'Static friction', dimension: '1', section, settable: true }),
  restitution: field(nonNegative.optional(), { label: 'Restitution', dimension: '1', section, settable: true }),
  rollingResistance: field(nonNegative.optional(), {
    label: 'Rolling resistance',
    dimension: '1',
    section,
    settable: true,
  }),
  surfaceSpeed: field(number.optional(), {
    label: 'Surface speed',
    unit: 'm/s',
    section,
    geometry: 'spin',
    settable: true,
  }),
  sensor: field(z.boolean().optional(), { label: 'Sensor', section }),
  layers: field(layerMask.optional(), { label: 'Layers', control: 'layers', section }),
  collidesWith: field(layerMask.optional(), { label: 'Collides with', control: 'layers', section }),
  collisionGroup: field(z.int().optional(), { label: 'Collision group', section, settable: true }),
  color: field(color.optional(), { label: 'Colour', control: 'color', section }),
  texture: field(textureSchema.optional(), { label: 'Texture', section, help: "Left out, the body's." }),
  name: field(z.string().optional(), { label: 'Name', section: 'Custom properties' }),
  piece: field(z.array(z.int().min(0)).optional(), {
    label: 'Piece',
    control: 'none',
    help: 'Which of the pieces it came from in each gluing, the latest first.',
  }),
  custom: commonFields.custom,
};

const radius = field(positive, { label: 'Radius', unit: 'm', geometry: 'height' });
const ring = z.array(vec2).min(3);
const curveFields = { smooth: field(off, { label: 'Smooth' }), handles: handlesField };

export const shapeSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('circle'), radius, ...shapeFields }),
  z.strictObject({
    type: z.literal('box'),
    width: field(positive, { label: 'Width', unit: 'm', geometry: 'width' }),
    height: field(positive, { label: 'Height', unit: 'm', geometry: 'height' }),
    ...shapeFields,
  }),
  z.strictObject({
    type: z.literal('capsule'),
    length: field(nonNegative, {
      label: 'Length',
      unit: 'm',
      help: 'Between the centres of its ends, along x.',
      geometry: 'width',
    }),
    radius,
    ...shapeFields,
  }),
  z.strictObject({
    type: z.literal('polygon'),
    points: field(ring, {
      label: 'Points',
      unit: 'm',
      help: 'In either winding; it may be concave.',
      geometry: 'point',
    }),
    holes: field(z.array(ring).optional(), { label: 'Holes', unit: 'm', geometry: 'point' }),
    ...curveFields,
    holeHandles: field(z.array(handleList).optional(), {
      label: 'Handles',
      unit: 'm',
      control: 'none',
      help: 'The same for each hole.',
      geometry: 'offset',
    }),
    ...shapeFields,
  }),
  z.strictObject({
    type: z.literal('chain'),
    points: field(z.array(vec2).min(2), {
      label: 'Points',
      unit: 'm',
      help: 'A line, solid from both sides.',
      geometry: 'point',
    }),
    closed: field(off, { label: 'Closed' }),
    ...curveFields,
    fillBelow: field(positive.optional(), {
      label: 'Fill below',
      unit: 'm',
      help: 'Makes an open chain the top of solid ground, which reaches this far below its lowest point.',
      geometry: 'height',
    }),
    ...shapeFields,
  }),
]);

export type Shape = z.output<typeof shapeSchema>;

/** A shape's own frame within its body's. */
export const shapePose = (shape: Shape): { position: Vec2; angle: number } => ({
  position: shape.offset,
  angle: shape.angle,
});

/**
 * A shape as points thickened by a radius, in its body's frame: one point for a circle, two for a capsule, the line of a
 * chain, or else an outline and its holes.
 */
export interface ShapeCore {
  rings: Vec2[][];
  radius: number;
  /** Whether the rings enclose an area. */
  filled: boolean;
}

function ownCore(shape: Shape): ShapeCore {
  const filled = shape.type === 'polygon';
  const lines = shapeCurves(shape)?.map((curve) => flatLine(curve).slice(0, filled ? -1 : undefined));
  if (lines) return { rings: lines, radius: 0, filled };
  switch (shape.type) {
    case 'circle':
      return { rings: [[[0, 0]]], radius: shape.radius, filled: false };
    case 'capsule':
      return {
        rings: [[-0.5, 0.5].map((side): Vec2 => [side * shape.length, 0])],
        radius: shape.radius,
        filled: false,
      };
    case 'box': {
      const [x, y] = [shape.width / 2, shape.height / 2];
      // prettier-ignore
      return { rings: [[[-x, -y], [x, -y], [x, y], [-x, y]]], radius: 0, filled: true };
    }
    case 'polygon':
      return { rings: [shape.points, ...(shape.holes ?? [])], radius: 0, filled: true };
    case 'chain': {
      const { points, closed } = chainLine(shape);
      return { rings: [closed ? [...points, points[0]] : [...points]], radius: 0, filled: false };
    }
  }
}

export function shapeCore(shape: Shape): ShapeCore {
  const core = ownCore(shape);
  const pose = shapePose(shape);
  return { ...core, rings: core.rings.map((ring) => ring.map((point) => toWorld(pose, point))) };
}

/** The outline and then any holes, in the body's frame. Round ends become `sides`-gons; a chain is its open line. */
export function shapeRings(shape: Shape, sides = 48): Vec2[][] {
  if (shape.type !== 'circle' && shape.type !== 'capsule') return shapeCore(shape).rings;
  const reach = shape.type === 'capsule' ? shape.length / 2 : 0;
  const half = Math.ceil(sides / 2);
  const cap = Array.from({ length: reach > 0 ? half + 1 : half }, (_, i): Vec2 => {
    const angle = Math.PI * (i / half - 0.5);
    return [reach + shape.radius * cos(angle), shape.radius * sin(angle)];
  });
  const pose = shapePose(shape);
  return [[...cap, ...cap.map((point) => scale(point, -1))].map((point) => toWorld(pose, point))];
}

/** Whether a shape stays what it is when its body is stretched by different amounts along x and y. */
export function stretchesFreely(shape: Shape, isOnlyShape: boolean): boolean {
  return shape.angle === 0 && shape.type !== 'circle' && (shape.type !== 'capsule' || isOnlyShape);
}

/** What mirroring or scaling a shape takes beyond the geometry of each field, which `image` has had. */
export function transformedShape(image: Shape, original: Shape, within: Transform): Shape {
  const [x, y] = within.factors;
  if (original.type === 'capsule' && Math.abs(x) !== Math.abs(y)) {
    // Its ends stay round, so its straight part makes up the rest of the new width.
    const straight = tidy(Math.max(0, original.length * x + 2 * original.radius * (x - y)));
    return { ...image, length: straight } as Shape;
  }
  if (!mirrors(within) || !('points' in image && 'points' in original)) return image;
  // A gear is its own image in its x axis. Keeping its points keeps it a gear that others can mesh with.
  const isGear = !original.handles && recognizeGear(original.points) !== undefined;
  // Ground stays below its line, so it too is flipped along one axis only, and turned if the other was meant.
  const isGround = original.type === 'chain' && isFilledBelow(original);
  const flip: Transform = { ...within, factors: isGround ? [-1, 1] : isGear ? [1, -1] : within.factors };
  const flipRing = (points: Vec2[]): Vec2[] => points.map((point) => transformPoint(flip, point)).reverse();
  const flipHandles = (handles: (Handles | null)[]): (Handles | null)[] =>
    reversedHandles(handles).map((pair) => pair && [transformOffset(flip, pair[0]), transformOffset(flip, pair[1])]);
  return {
    ...image,
    angle: image.angle + (flip.factors[0] * x < 0 ? Math.PI : 0),
    points: isGear && !isGround ? original.points : flipRing(original.points),
    ...(original.handles && { handles: flipHandles(original.handles) }),
    ...('holes' in original && original.holes && { holes: original.holes.map(flipRing) }),
    ...('holeHandles' in original && original.holeHandles && { holeHandles: original.holeHandles.map(flipHandles) }),
  };
}

function resizedSpot(old: Shape, now: Shape, [x, y]: Vec2): Vec2 {
  // What lies beyond the shape, as the pivot of a pendulum does, is no part of it and keeps its distance.
  const stretched = (along: number, reach: number, factor: number): number =>
    Math.abs(along) <= reach * (1 + 1e-6) ? along * factor : along;
  if (old.type === 'box' && now.type === 'box') {
    return [stretched(x, old.width / 2, now.width / old.width), stretched(y, old.height / 2, now.height / old.height)];
  }
  if (!('radius' in old && 'radius' in now) || old.type !== now.type) return [x, y];
  const [was, is] = [old, now].map((shape) => (shape.type === 'capsule' ? shape.length : 0));
  const onCore = clamp(x, -was / 2, was / 2);
  const away = length([x - onCore, y]);
  const factor = away > 0 ? stretched(away, old.radius, now.radius / old.radius) / away : 1;
  return [(was > 0 ? (onCore * is) / was : 0) + (x - onCore) * factor, y * factor];
}

/** Where a spot of a shape has gone now that the shape has other sizes or another placement. Both are in the body's frame. */
export function spotOn(old: Shape, now: Shape, spot: Vec2): Vec2 {
  return tidyPoint(toWorld(shapePose(now), resizedSpot(old, now, toLocal(shapePose(old), spot))), length(spot));
}

/** A spot of a body that is mirrored or scaled. A stretched capsule's ends stay round, and a pin in one stays in its middle. */
export function transformedSpot([shape]: readonly Shape[], spot: Vec2, within: Transform): Vec2 {
  const [x, y] = within.factors;
  if (shape?.type !== 'capsule' || Math.abs(x) === Math.abs(y)) return transformPoint(within, spot);
  const image = { ...shape, radius: shape.radius * y, offset: transformPoint(within, shape.offset) };
  return spotOn(shape, transformedShape(image, shape, within), spot);
}
