import { hypot } from '../../math/portable';
import { UnionFind } from '../../math/union-find';
import type { Vec2 } from '../../math/vec2';
import { MOTION, ROLE } from '../codes';
import { nodeAround } from '../soft/queries';
import {
  GRAB_CLOTH_STRENGTH,
  GRAB_EAGERNESS,
  GRAB_NODE_REACH,
  GRAB_SOFT_STRENGTH,
  GRAB_STRENGTH,
  GRAB_WRIST,
} from '../tuning';
import { GROUND } from '../world/create';
import { wake } from '../world/edits';
import { armTo, distanceToBody, pointOf } from '../world/queries';
import type { State } from '../world/state';
import { addJoint, addRow } from './create';

/** The pointer's hold on a body: two motors that draw a point towards it, and a weak brake on turning. */
export class Grab {
  readonly joint: number;
  /** The rows for x, y and the angle follow each other. */
  private readonly row: number;

  constructor(private readonly state: State) {
    const end = { body: GROUND, arm: [0, 0] as Vec2 };
    this.joint = addJoint(state);
    this.row = state.rows.count;
    for (const type of ['OFFSET_X', 'OFFSET_Y', 'ANGLE'] as const)
      addRow(state, { type, a: end, b: end }, { law: 'MOTOR', greatestForce: 0 });
    state.joints.intact[this.joint] = 0;
  }

  /** The body held, or −1. */
  get body(): number {
    return this.state.joints.intact[this.joint] ? this.state.rows.b[this.row] : -1;
  }

  /** The point that is held and the hand's own, in the world. */
  get ends(): [held: Vec2, hand: Vec2] | undefined {
    const { state, body, row } = this;
    const { armAX, armAY, armBX, armBY } = state.rows;
    return body < 0 ? undefined : [pointOf(state, body, [armBX[row], armBY[row]]), [armAX[row], armAY[row]]];
  }

  /** Takes whatever movable thing is at the point, or nearest to it within `radius`. */
  take(point: Vec2, radius: number, mayTake: (body: number) => boolean = () => true): void {
    const { bodies, rows, settings } = this.state;
    this.release();
    const body = this.pick(point, radius, mayTake);
    if (body < 0) return;
    const weightScale = Math.max(
      hypot(settings.gravityX, settings.gravityY),
      radius / (GRAB_STRENGTH * settings.timeStep * settings.timeStep),
    );
    const role = bodies.role[body];
    const share = role === ROLE.CLOTH_NODE ? GRAB_CLOTH_STRENGTH : role === ROLE.SOFT_NODE ? GRAB_SOFT_STRENGTH : 1;
    const acceleration = GRAB_STRENGTH * weightScale * share;
    const force = this.connectedMass(body) * acceleration;
    this.hold(body, bodies.inverseInertia[body] > 0 && role === ROLE.RIGID ? armTo(this.state, body, point) : [0, 0]);
    rows.braking[this.row] = acceleration;
    rows.greatestForce[this.row] = rows.greatestForce[this.row + 1] = force;
    rows.greatestForce[this.row + 2] = GRAB_WRIST * bodies.mass[body] * weightScale * bodies.size[body];
    this.moveTo(point);
  }

  /** Takes over another run's hold, on this run's `body`. */
  takeOver(other: Grab, body: number): void {
    const from = other.state.rows;
    const { rows } = this.state;
    this.hold(body, [from.armBX[other.row], from.armBY[other.row]]);
    rows.braking[this.row] = from.braking[other.row];
    rows.greatestForce.set(from.greatestForce.subarray(other.row, other.row + 3), this.row);
    this.moveTo([from.armAX[other.row], from.armAY[other.row]]);
  }

  moveTo([x, y]: Vec2): void {
    this.state.rows.armAX.fill(x, this.row, this.row + 2);
    this.state.rows.armAY.fill(y, this.row, this.row + 2);
  }

  release(): void {
    this.state.joints.intact[this.joint] = 0;
  }

  /** Before each step: approaches no faster than the hand could stop from, so that it does not overshoot. */
  update(): void {
    const { state, body, row } = this;
    const { rows } = state;
    if (body < 0) return;
    if (!state.bodies.present[body]) {
      this.release();
      return;
    }
    const [x, y] = pointOf(state, body, [rows.armBX[row], rows.armBY[row]]);
    const [dx, dy] = [rows.armAX[row] - x, rows.armAY[row] - y];
    const rate = Math.min(GRAB_EAGERNESS / state.settings.timeStep, Math.sqrt(rows.braking[row] / hypot(dx, dy)));
    rows.speed[row] = rate * dx;
    rows.speed[row + 1] = rate * dy;
    // Two motors at their limits would pull along a diagonal, undamped. With this drag, the full pull lies along the lag.
    const { x: centreX, y: centreY, vx, vy, omega } = state.bodies;
    const lagX = rate * dx - vx[body] + omega[body] * (y - centreY[body]);
    const lagY = rate * dy - vy[body] - omega[body] * (x - centreX[body]);
    rows.damping.fill(rows.greatestForce[row] / hypot(lagX, lagY), row, row + 2);
    wake(state, body);
  }

  private hold(body: number, arm: Vec2): void {
    const { rows, joints, bodies } = this.state;
    joints.intact[this.joint] = 1;
    for (let row = this.row; row < this.row + 3; row++) {
      rows.b[row] = body;
      [rows.armBX[row], rows.armBY[row]] = arm;
      rows.scale[row] = bodies.size[body] || 1;
    }
  }

  /** A body under the point wins, the latest first; then whatever is nearest. */
  private pick(point: Vec2, radius: number, mayTake: (body: number) => boolean): number {
    const { bodies } = this.state;
    let picked = -1;
    let nearest = Infinity;
    for (let body = 0; body < bodies.count; body++) {
      if (!bodies.present[body] || bodies.motion[body] !== MOTION.DYNAMIC) continue;
      const distance = Math.max(0, distanceToBody(this.state, body, point));
      const reach = radius + (bodies.role[body] === ROLE.RIGID ? 0 : GRAB_NODE_REACH * bodies.size[body]);
      if (distance > reach || distance > nearest || !mayTake(body)) continue;
      nearest = distance;
      picked = body;
    }
    for (let soft = this.state.softs.count - 1; soft >= 0 && nearest > 0; soft--) {
      const node = nodeAround(this.state, soft, point);
      if (node >= 0 && mayTake(node)) return node;
    }
    return picked;
  }

  private connectedMass(body: number): number {
    const { bodies, rows, joints, links } = this.state;
    const sets = new UnionFind();
    sets.reset(bodies.count);
    const join = (a: number, b: number): void => {
      if (bodies.inverseMass[a] > 0 && bodies.inverseMass[b] > 0) sets.join(a, b);
    };
    for (let row = 0; row < rows.count; row++) if (joints.intact[rows.joint[row]]) join(rows.a[row], rows.b[row]);
    for (let link = 0; link < links.count; link++) if (links.intact[link]) join(links.a[link], links.b[link]);
    for (let node = 0; node < bodies.count; node++)
      if (bodies.role[node] === ROLE.SOFT_NODE) join(node, bodies.model[node]);
    let mass = 0;
    for (let other = 0; other < bodies.count; other++)
      if (sets.find(other) === sets.find(body)) mass += bodies.mass[other];
    return mass;
  }
}
