import type { Fault } from '../physics';
import { message, type Problem } from '../scene/message';
import { findObject } from '../scene/scene';
import type { Assembly } from './assembly';

function rounded(value: number): string {
  const short = Number(value.toPrecision(6));
  return Math.abs(short) < 1e7 ? String(short) : short.toExponential().replace('e+', 'e');
}

/** Says what went wrong, with which object, and how to fix it. */
export function describeFault(assembly: Assembly, fault: Fault): Problem {
  const { scene, engine, owners } = assembly;
  if (fault.type === 'stiffSpring') {
    const id = owners.springs[fault.index];
    const values = { id, stiffness: rounded(findObject(scene, id, 'spring')?.stiffness ?? 0) };
    const sentence =
      scene.world.substeps === 'auto'
        ? message(
            'The spring {{id}} ({{stiffness}} N/m) is too stiff for the mass it moves. Lower its stiffness or damping, shorten the time step, or use a rod.',
            values,
          )
        : message(
            'The spring {{id}} ({{stiffness}} N/m) is too stiff for so few substeps. Raise the substeps or set them to auto, or lower its stiffness or damping.',
            values,
          );
    return { ...sentence, objectId: id };
  }
  const id = assembly.idOfBody(fault.index) ?? 'world';
  const sentence = message(
    'The motion of {{id}} grew beyond any number at t = {{time}} s. Look for a huge force, speed or stiffness on it, shorten the time step, or choose the auto integrator.',
    { id, time: rounded(engine.time) },
  );
  return { ...sentence, objectId: id };
}
