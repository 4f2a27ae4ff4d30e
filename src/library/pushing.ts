// Impulses and forces. On a soft body they are shared among its nodes, so that it moves off as a rigid body would.
import { add, cross, dot, scale, subtract, type Vec2 } from '../math/vec2';
import type { RunServices } from '../sim/services';
import type { Simulation } from '../sim/simulation';
import { Pushes } from '../sim/systems/pushes';

/** At `point`, or else at the centre of mass. `turning` is a torque or an angular impulse besides. */
interface Load {
  vector: Vec2;
  point?: Vec2;
  turning?: number;
}

/** For each of the engine's bodies: the change in its velocity and spin that an impulse makes, or a force in a second. */
function responses({ assembly, registry }: RunServices, index: number, load: Load): [number, Vec2, number][] {
  const { bodies } = assembly.engine;
  const members = (registry.softs.get(index)?.built.bodies ?? [index])
    .filter((body) => bodies.isDynamic(body))
    .map((body) => {
      const { centerX, centerY } = bodies.motionOf(body);
      return { body, ...bodies.bulkOf(body), place: [centerX, centerY] as Vec2 };
    });
  const mass = members.reduce((sum, member) => sum + member.mass, 0);
  const center = members.reduce((sum, each) => add(sum, scale(each.place, each.mass / mass)), [0, 0] as Vec2);
  const arms = members.map(({ place }) => subtract(place, center));
  const inertia = members.reduce((sum, each, at) => sum + each.inertia + each.mass * dot(arms[at], arms[at]), 0);
  const moment = (load.turning ?? 0) + (load.point ? cross(subtract(load.point, center), load.vector) : 0);
  const spin = inertia > 0 && !registry.bodyOf(index)?.fixedRotation ? moment / inertia : 0;
  const [vx, vy] = [load.vector[0] / mass, load.vector[1] / mass];
  return members.map(({ body }, at) => [body, [vx - spin * arms[at][1], vy + spin * arms[at][0]], spin]);
}

export function applyImpulse({ run }: Simulation, index: number, load: Load): void {
  const { bodies } = run.assembly.engine;
  for (const [body, [dvx, dvy], spin] of responses(run, index, load)) {
    const { vx, vy, omega } = bodies.motionOf(body);
    bodies.setVelocity(body, vx + dvx, vy + dvy);
    bodies.setSpin(body, omega + spin);
    bodies.wake(body);
  }
}

export function applyForce(simulation: Simulation, index: number, load: Load): void {
  const pushes = simulation.assembly.system(Pushes)!;
  for (const [body, acceleration, spin] of responses(simulation.run, index, load)) {
    const { mass, inertia } = simulation.assembly.engine.bodies.bulkOf(body);
    pushes.add([body, scale(acceleration, mass), spin * inertia]);
  }
}
