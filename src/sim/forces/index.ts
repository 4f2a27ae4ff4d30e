// Arrows, meters and the books of work all read the engine's one list of the forces on a body.
import { hypot } from '../../math/portable';
import { add, cross, length, lerp, type Vec2 } from '../../math/vec2';
import { ForceList } from '../../physics';
import type { ForceQuantity, ForceType } from '../../scene/force-quantities';
import type { Assembly } from '../assembly';
import { sourceOf, typeOf } from './sources';

export interface AppliedForce {
  type: ForceType;
  /** The object that exerts it, if it has an id. */
  sourceId?: string;
  force: Vec2;
  /** Where it acts, in the world. */
  point: Vec2;
  /** The torque that it has besides the moment of that force, as a motor's, in N·m. */
  couple: number;
}

const list = new ForceList();

/** It holds until the next call. */
export function forcesNow(assembly: Assembly, body: number): Readonly<ForceList> {
  assembly.engine.forces.list(body, assembly.loaded(), list);
  return list;
}

/**
 * Forces of one type from one source become one, so that a body on a floor of many pieces has one normal force. Each
 * knot of a rope and each span of a cord pulls by itself.
 */
export function appliedForces(assembly: Assembly, body: number): AppliedForce[] {
  const merged = new Map<
    string,
    Omit<AppliedForce, 'point' | 'couple'> & { arm: Vec2; torque: number; size: number }
  >();
  const { items, count } = forcesNow(assembly, body);
  for (const sourced of items.slice(0, count)) {
    const { amount, x, y, turn, armX, armY, source, part } = sourced;
    const force: Vec2 = [amount * x, amount * y];
    const size = length(force);
    if (size === 0 && amount * turn === 0) continue;
    const [type, sourceId] = [typeOf(assembly, sourced), sourceOf(assembly, sourced)];
    const key = [sourced.type, sourced.type === 'joint' ? source : sourceId, sourced.type === 'cord' ? part : 0].join();
    const sum = merged.get(key) ?? { type, sourceId, force: [0, 0], arm: [0, 0], torque: 0, size: 0 };
    sum.size += size;
    if (size > 0) sum.arm = lerp(sum.arm, [armX, armY], size / sum.size);
    sum.force = add(sum.force, force);
    sum.torque += amount * turn;
    merged.set(key, sum);
  }
  const { centerX, centerY } = assembly.engine.bodies.motionOf(body);
  return Array.from(merged.values(), ({ type, sourceId, force, arm, torque }) => ({
    type,
    sourceId,
    force,
    point: add([centerX, centerY], arm),
    couple: torque - cross(arm, force),
  }));
}

/** The size, a component or the power of the sum of some of a body's forces. */
export function measureForces(assembly: Assembly, body: number, { type, aspect, source }: ForceQuantity): number {
  const { items, count } = forcesNow(assembly, body);
  let x = 0;
  let y = 0;
  let torque = 0;
  for (let place = 0; place < count; place++) {
    const force = items[place];
    if (type !== 'net' && typeOf(assembly, force) !== type) continue;
    if (source !== undefined && sourceOf(assembly, force) !== source) continue;
    x += force.amount * force.x;
    y += force.amount * force.y;
    torque += force.amount * force.turn;
  }
  if (aspect !== 'power') return aspect === 'x' ? x : aspect === 'y' ? y : hypot(x, y);
  const { vx, vy, omega } = assembly.engine.bodies.motionOf(body);
  return x * vx + y * vy + torque * omega;
}

export function netForce(assembly: Assembly, body: number): Vec2 {
  const along = (aspect: 'x' | 'y'): number => measureForces(assembly, body, { type: 'net', aspect });
  return [along('x'), along('y')];
}
