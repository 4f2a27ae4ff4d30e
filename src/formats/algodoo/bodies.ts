import type { z } from 'zod';
import { type Bounds, boundsCenter, boundsOfPoints, growBounds, uniteBounds } from '../../math/bounds';
import { add, length, type Pose, rotate, scale, subtract, toLocal, toWorld, type Vec2 } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { bodyMass } from '../../scene/mass';
import { message } from '../../scene/message';
import { shapeRings, type shapeSchema } from '../../scene/shape';
import type { SceneBuilder } from '../import/builder';
import { hoistMaterial } from '../import/material';
import { solidPolygons } from '../import/polygons';
import type { Assembly } from './assemblies';
import type { Entity } from './entity';

type ShapeInput = z.input<typeof shapeSchema>;

/** Algodoo's shapes, which it calls geometries, each with the body that it went into. */
export type Placed = Map<Entity, Body>;

export const SOLID_TYPES = ['Box', 'Circle', 'Polygon'];

/** Algodoo allows infinite friction. */
const MAX_FRICTION = 100;

export const poseOf = (entity: Entity): Pose => ({ position: entity.vector('pos'), angle: entity.number('angle') });

function material(entity: Entity): Partial<Omit<ShapeInput, 'type'>> {
  // Before Phun had layers, a shape collided or did not.
  const layers = entity.number('collideSet', entity.flag('collide', true) ? 1 : 0) >>> 0;
  return {
    color: entity.color(),
    density: entity.clamped('density', 2, 1e12),
    friction: entity.clamped('friction', 0.5, MAX_FRICTION),
    restitution: entity.clamped('restitution', 0.5, 10),
    surfaceSpeed: entity.number('materialVelocity'),
    layers,
    collidesWith: layers,
    // "No self collision" keeps apart only shapes of exactly the same layers.
    collisionGroup: entity.flag('heteroCollide') && layers > 0 ? -layers : 0,
  };
}

export function geometry(entity: Entity): ShapeInput[] {
  if (entity.type === 'Circle') {
    const radius = Math.abs(entity.number('radius', 1));
    return radius > 0 ? [{ type: 'circle', radius }] : [];
  }
  if (entity.type === 'Box') {
    const [width, height] = entity.vector('size', [1, 1]).map(Math.abs);
    return width > 0 && height > 0 ? [{ type: 'box', width, height }] : [];
  }
  const matrix = entity.numbers('polyTrans');
  const [a, b, c, d] = matrix.length === 4 ? matrix : [1, 0, 0, 1];
  const rings = entity.rings().map((ring) => ring.map(([x, y]): Vec2 => [a * x + b * y, c * x + d * y]));
  return solidPolygons(rings, 'evenodd');
}

function shapesIn(frame: Pose, entity: Entity, builder: SceneBuilder): ShapeInput[] {
  const { position, angle } = poseOf(entity);
  const placement = { offset: toLocal(frame, position).map((value) => value + 0) as Vec2, angle: angle - frame.angle };
  const shapes = geometry(entity);
  if (shapes.length === 0) {
    builder.report.add((v) => message('Left out: shapes that have no area ({{count}}): {{names}}.', v), entity.label);
  }
  return shapes.map((shape) => ({ ...shape, ...placement, ...material(entity) }) as ShapeInput);
}

function addBody({ members, fixed }: Assembly, builder: SceneBuilder): Body {
  const [first] = members;
  const frame = poseOf(first);
  const body = builder.add({
    ...builder.identify(undefined, members.length > 1 ? 'body' : first.type.toLowerCase()),
    kind: 'body',
    motion: fixed ? 'static' : 'dynamic',
    ...frame,
    shapes: members.flatMap((member) => shapesIn(frame, member, builder)),
  });
  hoistMaterial(body);
  if (body.motion === 'static') return body;

  const { center, inertia } = bodyMass(body);
  const [x, y] = rotate(center, frame.angle);
  // The file has the velocity of each shape's centre: v + ω × r gives that of the centre of mass.
  body.angularVelocity = first.number('angvel');
  body.velocity = add(first.vector('vel'), scale([-y, x], body.angularVelocity));
  const multiplier = first.clamped('inertiaMultiplier', 1, Infinity);
  if (multiplier === Infinity) body.fixedRotation = true;
  else if (multiplier !== 1 && multiplier * inertia > 0) body.inertia = multiplier * inertia;
  return body;
}

export function bodyBounds(body: Body): Bounds | null {
  return boundsOfPoints(body.shapes.flatMap((shape) => shapeRings(shape, 8)[0].map((point) => toWorld(body, point))));
}

/** A plane is endless, and its `angle` is that of its normal. The slab for it reaches well past all that there is. */
function addPlane(plane: Entity, content: Bounds, builder: SceneBuilder): Body {
  const size = length([content.maxX - content.minX, content.maxY - content.minY]);
  const width = Math.max(200, Math.ceil(10 * size));
  const height = Math.max(0.25, Math.round(size / 20));
  // Level ground is saved at the 32-bit float nearest to a right angle, which is not quite level.
  const quarters = plane.number('angle') / (Math.PI / 2) - 1;
  const angle = (Math.PI / 2) * (Math.abs(quarters - Math.round(quarters)) < 1e-6 ? Math.round(quarters) : quarters);
  const [along] = rotate(subtract(boundsCenter(content), plane.vector('pos')), -angle);
  const body = builder.add({
    ...builder.identify(undefined, 'plane'),
    kind: 'body',
    motion: 'static',
    position: toWorld({ position: plane.vector('pos'), angle }, [Math.round(along), -height / 2]),
    angle: angle + 0,
    shapes: [{ type: 'box', width, height, ...material(plane) }],
  });
  hoistMaterial(body);
  builder.report.add(
    (v) =>
      message('Approximated: endless planes, as static slabs {{width}} m long ({{count}}): {{names}}.', {
        ...v,
        width,
      }),
    body.id,
  );
  return body;
}

export function addBodies(assemblies: Assembly[], planes: Entity[], builder: SceneBuilder): Placed {
  const placed: Placed = new Map();
  let content: Bounds | null = null;
  for (const assembly of assemblies) {
    const body = addBody(assembly, builder);
    for (const member of assembly.members) placed.set(member, body);
    content = uniteBounds(content, bodyBounds(body));
  }
  content ??= growBounds({ minX: 0, minY: 0, maxX: 0, maxY: 0 }, 1);
  for (const plane of planes) placed.set(plane, addPlane(plane, content, builder));
  return placed;
}
