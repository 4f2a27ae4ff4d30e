import { convexPieces, MAX_HULL_VERTICES } from '../math/decompose';
import { distance } from '../math/vec2';
import { addBody, addShape, type Hull, type Surface } from '../physics/world/create';
import type { Body } from '../scene/kinds/body';
import { shapeCore } from '../scene/layout';
import { bodyMass } from '../scene/mass';
import type { Shape } from '../scene/shape';
import type { Assembly } from './assembly';

const MOTIONS = { dynamic: 'DYNAMIC', static: 'STATIC', kinematic: 'KINEMATIC' } as const;

function cutIntoHulls(shape: Shape): Hull[] {
  const { rings, radius } = shapeCore(shape);
  const [ring, ...holes] = rings;
  if (shape.type === 'polygon')
    return convexPieces(ring, holes, MAX_HULL_VERTICES).map((points) => ({ points, radius }));
  if (shape.type !== 'chain')
    return [{ points: shape.type === 'capsule' && shape.length === 0 ? [ring[0]] : ring, radius }];
  return ring
    .slice(1)
    .flatMap((to, index) => (distance(ring[index], to) > 0 ? [{ points: [ring[index], to], radius }] : []));
}

// Emitters make many copies of one body, and every edit in mid-run builds all the bodies again.
const hullCache = new WeakMap<Shape, Hull[]>();

function hullsOf(shape: Shape): Hull[] {
  const hulls = hullCache.get(shape) ?? cutIntoHulls(shape);
  hullCache.set(shape, hulls);
  return hulls;
}

export function surfaceOf(body: Body, shape: Shape): Surface {
  return {
    friction: shape.friction ?? body.friction,
    staticFriction: shape.staticFriction ?? shape.friction ?? body.staticFriction ?? body.friction,
    restitution: shape.restitution ?? body.restitution,
    rollingResistance: shape.rollingResistance ?? body.rollingResistance,
    surfaceSpeed: shape.surfaceSpeed ?? body.surfaceSpeed,
    sensor: shape.sensor ?? body.sensor,
    layers: shape.layers ?? body.layers,
    collidesWith: shape.collidesWith ?? body.collidesWith,
    collisionGroup: shape.collisionGroup ?? body.collisionGroup,
  };
}

/** Adds a body to the engine, at the start of a run or between its steps, and returns its index. */
export function buildBody(assembly: Assembly, body: Body): number {
  const { engine } = assembly;
  const { position, angle, velocity, fixedRotation } = body;
  const motion = MOTIONS[body.motion];
  const index = addBody(engine, {
    motion,
    position,
    angle,
    velocity,
    omega: body.angularVelocity,
    fixedRotation,
    ...bodyMass(body),
  });
  for (const shape of body.shapes) {
    const surface = surfaceOf(body, shape);
    for (const hull of hullsOf(shape)) addShape(engine, index, hull, surface);
  }
  const { bodies } = engine;
  assembly.exposeToWorld(index);
  if (body.air) {
    bodies.linearDrag[index] = body.air.linear;
    bodies.quadraticDrag[index] = body.air.quadratic;
  }
  if (body.groundFriction !== undefined) bodies.groundFriction[index] = body.groundFriction;
  bodies.angularDamping[index] = body.angularDamping;
  bodies.gravityScale[index] = body.gravityScale;
  [bodies.forceX[index], bodies.forceY[index]] = body.force;
  bodies.forceTurns[index] = body.forceFrame === 'body' ? 1 : 0;
  bodies.torque[index] = body.torque;
  return index;
}
