import { length, scale, type Vec2 } from '../../math/vec2';
import type { InertialForce } from '../../scene/force-quantities';
import type { Assembly } from '../assembly';
import { type AppliedForce, appliedForces } from '../forces';
import { lumpOf } from './aggregate';
import type { ReferenceFrame } from './reference-frame';

/** The forces on a body with the inertial ones, which add up to its mass times its acceleration in the frame. */
export function forcesInFrame(frame: ReferenceFrame | undefined, assembly: Assembly, index: number): AppliedForce[] {
  const { engine } = assembly;
  const forces = appliedForces(assembly, index);
  if (!frame || !engine.bodies.isDynamic(index) || !engine.bodies.isPresent(index)) return forces;
  const body = lumpOf(engine, index);
  const accelerations = Object.entries(frame.measure().inertialAccelerations(body)) as [InertialForce, Vec2][];
  for (const [type, acceleration] of accelerations) {
    if (length(acceleration) > 0)
      forces.push({ type, force: scale(acceleration, body.mass), point: [body.x, body.y], couple: 0 });
  }
  return forces;
}
