import { UNSET_FLOAT } from '../../../math/unboxed';
import type { Emitter } from '../../../scene/kinds/emitter';
import type { ForceField } from '../../../scene/kinds/field';
import { type Edges, SIDES } from '../../../scene/surroundings';
import type { World } from '../../../scene/world';
import { PARTICLE } from '../../blocks';
import { axisOf, behaviourAt, limitsOf, outwardOf, Overshoot, spanOf } from '../../systems/edges/edge-rules';
import { addDrag, isInRegion, type Law, Probe } from '../field/laws';

/** Ages are sums of steps, so they miss a lifetime by rounding. */
const AGE_TOLERANCE = 1e-9;

export interface ActiveField {
  field: ForceField;
  law: Law;
}

/** What acts on light particles. */
export interface Surroundings {
  world: World;
  fields: readonly ActiveField[];
  /** At the end of the step that is being taken. */
  clock: number;
}

/** One emitter's light particles, in PARTICLE's layout from the oldest. They feel forces and exert none. */
export class Particles {
  values = new Float64Array(64 * PARTICLE.size);
  count = 0;
  private readonly probe = new Probe();
  private readonly overshoot = new Overshoot();
  private readonly limits: Float64Array;
  /** The time that `move` covers. As an argument it would be boxed for each particle. */
  private seconds = UNSET_FLOAT;

  constructor(
    private readonly emitter: Emitter,
    private readonly surroundings: Surroundings,
  ) {
    this.limits = limitsOf(surroundings.world.edges);
  }

  /** Moves them all, and closes the gaps that the dead leave. */
  step(seconds: number): void {
    const { values } = this;
    const end = this.count * PARTICLE.size;
    let kept = 0;
    this.seconds = seconds;
    for (let at = 0; at < end; at += PARTICLE.size) {
      if (!this.move(at)) continue;
      if (kept !== at) for (let i = 0; i < PARTICLE.size; i++) values[kept + i] = values[at + i];
      kept += PARTICLE.size;
    }
    this.count = kept / PARTICLE.size;
  }

  /** One that was born `age` seconds ago, at this place and velocity. */
  add({ x, y, vx, vy }: { x: number; y: number; vx: number; vy: number }, age: number): void {
    const at = this.count * PARTICLE.size;
    if (at === this.values.length) {
      const grown = new Float64Array(2 * at);
      grown.set(this.values);
      this.values = grown;
    }
    const { values } = this;
    values[at + PARTICLE.x] = x;
    values[at + PARTICLE.y] = y;
    values[at + PARTICLE.vx] = vx;
    values[at + PARTICLE.vy] = vy;
    values[at + PARTICLE.age] = 0;
    this.seconds = age;
    if (this.move(at)) this.count++;
  }

  dropOldest(count: number): void {
    this.values.copyWithin(0, count * PARTICLE.size, this.count * PARTICLE.size);
    this.count -= count;
  }

  save(): Float64Array {
    return this.values.slice(0, this.count * PARTICLE.size);
  }

  restore(saved: Float64Array): void {
    if (saved.length > this.values.length) this.values = new Float64Array(saved.length);
    this.values.set(saved);
    this.count = saved.length / PARTICLE.size;
  }

  /**
   * Drift, kick, drift: exact under uniform gravity, and of second order otherwise. Drag is taken by the trapezoidal
   * rule, and where it is too strong for that, it just brings the particle to its terminal velocity. False if it dies.
   */
  private move(at: number): boolean {
    const { values, probe, emitter, seconds: h } = this;
    const { world, fields, clock } = this.surroundings;
    if ((values[at + PARTICLE.age] += h) >= emitter.lifetime * (1 - AGE_TOLERANCE)) return false;
    probe.vx = values[at + PARTICLE.vx];
    probe.vy = values[at + PARTICLE.vy];
    probe.x = values[at + PARTICLE.x] + (probe.vx * h) / 2;
    probe.y = values[at + PARTICLE.y] + (probe.vy * h) / 2;
    probe.mass = emitter.mass;
    probe.subject = -1 - at;
    probe.time = clock - h / 2;
    probe.clear();
    if (world.air) addDrag(probe, world.air, world.air.wind);
    for (let index = 0; index < fields.length; index++) {
      const { field, law } = fields[index];
      if (field.affects & 1 && isInRegion(field, probe)) law(probe);
    }
    const slowing = (probe.damping / emitter.mass) * h;
    const eased = 1 / Math.max(1 + slowing / 2, slowing);
    probe.fx = eased * (probe.fx / emitter.mass + emitter.gravityScale * world.gravity[0]);
    probe.fy = eased * (probe.fy / emitter.mass + emitter.gravityScale * world.gravity[1]);
    const x = probe.x + ((values[at + PARTICLE.vx] += probe.fx * h) * h) / 2;
    const y = probe.y + ((values[at + PARTICLE.vy] += probe.fy * h) * h) / 2;
    values[at + PARTICLE.x] = x;
    values[at + PARTICLE.y] = y;
    return Number.isFinite(x + y) && (!world.edges || this.meetEdges(at, world.edges));
  }

  /** The probe holds the particle's acceleration. A respawned particle is simply a new one, so this one dies. */
  private meetEdges(at: number, edges: Edges): boolean {
    const { values, overshoot } = this;
    for (let side = 0; side < SIDES.length; side++) {
      const axis = axisOf(side);
      const outward = outwardOf(side);
      const limit = this.limits[side];
      overshoot.depth = outward * (values[at + PARTICLE.x + axis] - limit);
      if (overshoot.depth <= 0) continue;
      const behaviour = behaviourAt(edges, side);
      if (behaviour === 'open') continue;
      if (behaviour === 'remove' || behaviour === 'respawn') return false;
      overshoot.speed = outward * values[at + PARTICLE.vx + axis];
      overshoot.acceleration = outward * (axis === 0 ? this.probe.fx : this.probe.fy);
      if (behaviour === 'wrap') overshoot.depth = (overshoot.depth % spanOf(edges, side)) - spanOf(edges, side);
      else if (behaviour === 'bounce') overshoot.bounce();
      else overshoot.stop();
      values[at + PARTICLE.x + axis] = limit + outward * overshoot.depth;
      values[at + PARTICLE.vx + axis] = outward * overshoot.speed;
    }
    return true;
  }
}
