import { addBody, addShape } from '../physics/world/create';
import { hullsOf, surfaceOf } from '../scene/contact';
import type { Body } from '../scene/kinds/body';
import { bodyMass } from '../scene/mass';
import type { Assembly } from './assembly';

const MOTIONS = { dynamic: 'DYNAMIC', static: 'STATIC', kinematic: 'KINEMATIC' } as const;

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
