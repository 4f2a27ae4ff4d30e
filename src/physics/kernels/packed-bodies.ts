import type { Batch } from '../step/batch';
import type { State } from '../world/state';
import { List } from '../../math/table';
import * as layout from './layout';

const { VELOCITY, OMEGA_AND_MASS, POSITION, ANGLE_AND_INERTIA, BODY_WIDTH } = layout;
const { HALF_KICK, HALF_KICK_OMEGA, COS, SIN, MOTION_WIDTH } = layout;

/** The bodies of a batch's cached contacts, each in a slot of the kernels' memory. The dynamic ones come first. */
export class PackedBodies {
  /** For each slot. */
  readonly bodies = new List();
  /** For each body: its slot, if `bodies` agrees. So nothing need be cleared between batches. */
  readonly slots = new List();
  dynamicCount = 0;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
  ) {}

  begin(): void {
    const { items, start, end } = this.batch.bodies;
    this.dynamicCount = end - start;
    this.slots.resize(this.state.bodies.count);
    this.bodies.resize(this.dynamicCount);
    const bodyIn = this.bodies.items;
    const slotOf = this.slots.items;
    for (let slot = 0; slot < end - start; slot++) {
      bodyIn[slot] = items[start + slot];
      slotOf[items[start + slot]] = slot;
    }
  }

  /** Gives the body a slot if it has none. */
  slotOf(body: number): number {
    const slot = this.slots.items[body];
    if (slot < this.bodies.count && this.bodies.items[slot] === body) return slot;
    this.bodies.push(body);
    return (this.slots.items[body] = this.bodies.count - 1);
  }

  sendMasses(floats: Float64Array): void {
    const { inverseMass, inverseInertia } = this.state.bodies;
    const { items, count } = this.bodies;
    for (let slot = 0, at = 0; slot < count; slot++, at += BODY_WIDTH) {
      floats[at + OMEGA_AND_MASS + 1] = inverseMass[items[slot]];
      floats[at + ANGLE_AND_INERTIA + 1] = inverseInertia[items[slot]];
    }
  }

  send(floats: Float64Array, withPoses: boolean): void {
    const { vx, vy, omega, x, y, angle } = this.state.bodies;
    const { items, count } = this.bodies;
    for (let slot = 0, at = 0; slot < count; slot++, at += BODY_WIDTH) {
      const body = items[slot];
      floats[at + VELOCITY] = vx[body];
      floats[at + VELOCITY + 1] = vy[body];
      floats[at + OMEGA_AND_MASS] = omega[body];
      if (!withPoses) continue;
      floats[at + POSITION] = x[body];
      floats[at + POSITION + 1] = y[body];
      floats[at + ANGLE_AND_INERTIA] = angle[body];
    }
  }

  receiveVelocities(floats: Float64Array): void {
    const { vx, vy, omega } = this.state.bodies;
    const { items, count } = this.bodies;
    for (let slot = 0, at = 0; slot < count; slot++, at += BODY_WIDTH) {
      const body = items[slot];
      vx[body] = floats[at + VELOCITY];
      vy[body] = floats[at + VELOCITY + 1];
      omega[body] = floats[at + OMEGA_AND_MASS];
    }
  }

  sendMotions(floats: Float64Array, motions: number): void {
    const { ax, ay, alpha, cos, sin } = this.state.bodies;
    const { items } = this.bodies;
    const half = this.batch.h / 2;
    for (let slot = 0, at = motions; slot < this.dynamicCount; slot++, at += MOTION_WIDTH) {
      const body = items[slot];
      floats[at + HALF_KICK] = half * ax[body];
      floats[at + HALF_KICK + 1] = half * ay[body];
      floats[at + HALF_KICK_OMEGA] = half * alpha[body];
      floats[at + COS] = cos[body];
      floats[at + SIN] = sin[body];
    }
  }

  receivePoses(floats: Float64Array, motions: number): void {
    const { x, y, angle, cos, sin } = this.state.bodies;
    const { items } = this.bodies;
    for (let slot = 0; slot < this.dynamicCount; slot++) {
      const body = items[slot];
      x[body] = floats[slot * BODY_WIDTH + POSITION];
      y[body] = floats[slot * BODY_WIDTH + POSITION + 1];
      angle[body] = floats[slot * BODY_WIDTH + ANGLE_AND_INERTIA];
      cos[body] = floats[motions + slot * MOTION_WIDTH + COS];
      sin[body] = floats[motions + slot * MOTION_WIDTH + SIN];
    }
  }
}
