import { hullsOf, surfaceOf } from '../scene/contact';
import type { Body } from '../scene/kinds/body';
import { bodyMass } from '../scene/mass';
import type { Assembly } from './assembly';

/** A body whose motion a run may change is built as a dynamic one, and then given that motion. */
export const asBuilt = ({ live }: Assembly, body: Body): Body =>
  live.mayChange(body.id, 'motion') ? { ...body, motion: 'dynamic' } : body;

/** Adds a body to the engine, at the start of a run or between its steps, and returns its index. A copy names its `model`. */
export function buildBody(assembly: Assembly, design: Body, model?: number, isPiece = false): number {
  const body = asBuilt(assembly, design);
  const { bodies } = assembly.engine;
  const { motion, position, angle, velocity, fixedRotation, gravityScale, angularDamping, force, torque } = body;
  const { mass, inertia, center } = bodyMass(body);
  const { linearDrag, quadraticDrag, groundFriction } = assembly.resistance(body);
  const index = bodies.add({
    motion: !isPiece && assembly.tracked.has(body.id) ? 'kinematic' : motion,
    position,
    angle,
    velocity,
    omega: body.angularVelocity,
    fixedRotation,
    mass,
    inertia,
    center,
    gravityScale,
    linearDrag,
    quadraticDrag,
    groundFriction,
    angularDamping,
    force,
    forceTurns: body.forceFrame === 'body',
    torque,
    model,
  });
  for (const shape of body.shapes) {
    const surface = surfaceOf(body, shape);
    for (const hull of hullsOf(body, shape)) bodies.addShape(index, hull, surface);
  }
  if (design.motion !== motion && !assembly.tracked.has(body.id)) bodies.setMotion(index, design.motion, fixedRotation);
  return index;
}
