import { UNSET_FLOAT } from '../../../math/unboxed';
import type { Emitter } from '../../../scene/kinds/emitter';
import { type Edges, SIDES } from '../../../scene/surroundings';
import { PARTICLE } from '../../blocks';
import { axisOf, behaviourAt, limitsOf, outwardOf, Overshoot, spanOf } from '../../systems/edges/edge-rules';
import { SWARM_SIZE } from '../field/swarm';
import type { Flight } from './flight';

/** Ages are sums of steps, so they miss a lifetime by rounding. */
const AGE_TOLERANCE = 1e-9;

/** One emitter's light particles, in PARTICLE's layout from the oldest. They feel forces and exert none. */
export class Particles {
  values = new Float64Array(64 * PARTICLE.size);
  count = 0;
  private readonly overshoot = new Overshoot();
  private readonly limits: Float64Array;
  /** Within these a particle meets no edge. */
  private readonly left: number = UNSET_FLOAT;
  private readonly right: number = UNSET_FLOAT;
  private readonly bottom: number = UNSET_FLOAT;
  private readonly top: number = UNSET_FLOAT;

  constructor(
    private readonly emitter: Emitter,
    private readonly flight: Flight,
    private readonly edges: Edges | undefined,
  ) {
    this.limits = limitsOf(edges);
    [this.left, this.right, this.bottom, this.top] = this.limits.map((limit, side) =>
      edges ? limit : outwardOf(side) * Infinity,
    );
  }

  /** Moves them all through `flight.seconds`, and closes the gaps that the dead leave. */
  step(): void {
    const { values, count } = this;
    let kept = 0;
    // Where the run of survivors starts that has yet to be moved down.
    let run = 0;
    for (let first = 0; first < count; first += SWARM_SIZE) {
      const size = Math.min(SWARM_SIZE, count - first);
      this.flight.advance(values, first, size);
      for (let index = 0, at = first * PARTICLE.size; index < size; index++, at += PARTICLE.size) {
        if (this.survives(at, index)) continue;
        if (at > run) values.copyWithin(kept, run, at);
        kept += at - run;
        run = at + PARTICLE.size;
      }
    }
    values.copyWithin(kept, run, count * PARTICLE.size);
    this.count = count - (run - kept) / PARTICLE.size;
  }

  /** One that was born `flight.seconds` ago, at this place and velocity. */
  add({ x, y, vx, vy }: { x: number; y: number; vx: number; vy: number }): void {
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
    this.flight.advance(values, this.count, 1);
    if (this.survives(at, 0)) this.count++;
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

  /** Ages one that has just flown, and lets it meet the edges. `index` is its place among those that flew. */
  private survives(at: number, index: number): boolean {
    const { values, flight, edges } = this;
    if ((values[at + PARTICLE.age] += flight.seconds) >= this.emitter.lifetime * (1 - AGE_TOLERANCE)) return false;
    const x = values[at + PARTICLE.x];
    const y = values[at + PARTICLE.y];
    if (x > this.left && x < this.right && y > this.bottom && y < this.top) return true;
    return Number.isFinite(x + y) && (!edges || this.meetEdges(at, index, edges));
  }

  /** A respawned particle is simply a new one, so this one dies. */
  private meetEdges(at: number, index: number, edges: Edges): boolean {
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
      overshoot.acceleration = outward * this.flight.accelerationOf(index, axis);
      if (behaviour === 'wrap') overshoot.depth = (overshoot.depth % spanOf(edges, side)) - spanOf(edges, side);
      else if (behaviour === 'bounce') overshoot.bounce();
      else overshoot.stop();
      values[at + PARTICLE.x + axis] = limit + outward * overshoot.depth;
      values[at + PARTICLE.vx + axis] = outward * overshoot.speed;
    }
    return true;
  }
}
