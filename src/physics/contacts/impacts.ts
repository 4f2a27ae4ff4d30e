import { UNSET_FLOAT } from '../../math/unboxed';
import type { Batch } from '../step/batch';
import {
  IMPACT_ENERGY_SLACK,
  IMPACT_ITERATIONS,
  IMPACT_MIN_MOBILITY,
  IMPACT_MIN_SPEED,
  IMPACT_ROUNDS,
  IMPACT_ROUNDS_IN_CROWD,
  IMPACT_TOGETHER,
  IMPACT_TOLERANCE,
  IMPACT_WORK_PER_CONTACT,
  IMPACT_WORK_PER_STEP,
} from '../tuning';
import { turnPose } from '../world/bodies';
import { beginRelay, beginRelayRound, endRelay, measureRelayedWork, relayImpact, yieldToImpact } from '../joints/relay';
import type { JointSystem } from '../joints/system';
import type { State } from '../world/state';
import { floats, ints, List, Table } from '../../math/table';
import { CONTACT, KEY, POINT } from './table';

const { BODY_A, BODY_B, POINT_COUNT, KEY_WIDTH } = KEY;
const { NORMAL_X, NORMAL_Y, RESTITUTION, FIRST_POINT, CONTACT_WIDTH } = CONTACT;
const { ARM_A, ARM_B, BASE, IMPULSE, POINT_WIDTH } = POINT;

/** A strike acts along a contact's normal at one of its points, or along its tangent. */
class Strikes extends Table {
  contact = ints();
  /** The offset of the point in the contact table, or −1 for the tangent. */
  point = ints();
  /** From the start of the substep. */
  time = floats();
  /** The speed along the normal at that time. */
  speed = floats();
  /** What the velocities give along the normal, and what they must give afterwards. */
  unstruck = floats();
  target = floats();
  mass = floats();
  impulse = floats();
}

class Struck extends Table {
  /** When it is first struck in this round; infinite if it is not. */
  time = floats();
  vx = floats();
  vy = floats();
  omega = floats();
}

/**
 * Bounces, at the instant when they happen within a substep. Each round takes the earliest strikes on each body and
 * solves them together, which keeps symmetric impacts symmetric; strikes that they cause come in later rounds, which is
 * what sends one ball out of a cradle. A change Δv at time τ is applied to the whole drift and the position is moved
 * back by τ·Δv, so the body ends where it would have had it turned at τ.
 */
export class Impacts {
  private readonly strikes = new Strikes();
  private readonly struck = new Struck();
  private readonly touched = new List();
  private system: JointSystem | null = null;
  /** Of the strike being worked on: the result of `measure`, and the argument of `push`. */
  private amount = UNSET_FLOAT;

  private workLeft = 0;

  constructor(private readonly state: State) {}

  beginStep(batch: Batch): void {
    this.workLeft = IMPACT_WORK_PER_STEP + IMPACT_WORK_PER_CONTACT * (batch.bouncy.end - batch.bouncy.start);
  }

  resolve(batch: Batch, system: JointSystem | null): void {
    const known = this.struck.count;
    this.struck.resize(Math.max(known, this.state.bodies.count));
    this.struck.time.fill(Infinity, known, this.struck.count);
    this.system = system;
    const rounds = batch.iterations > 1 ? IMPACT_ROUNDS : IMPACT_ROUNDS_IN_CROWD;
    let round = 0;
    for (; round < rounds && this.workLeft > 0 && !system?.equations.isHurried; round++) {
      this.findStrikes(batch);
      if (this.strikes.count === 0) break;
      if (system && round === 0) beginRelay(system);
      this.keepEarliest();
      this.addSupports(batch);
      if (system) beginRelayRound(system);
      this.solveNormals();
      while (system && yieldToImpact(system)) {
        this.undoRound();
        this.solveNormals();
      }
      this.limitEnergy();
      this.applyFriction();
      this.backDate();
    }
    if (system && round > 0) endRelay(system);
  }

  private findStrikes(batch: Batch): void {
    const { keys, values } = this.state.contacts;
    const { x, y, angle, vx, vy, omega, ax, ay } = this.state.bodies;
    const { startVx, startVy, startOmega } = this.state.scratch;
    const { h } = batch;
    this.strikes.count = 0;
    for (let place = batch.bouncy.start; place < batch.bouncy.end; place++) {
      const contact = batch.bouncy.items[place];
      const at = contact * CONTACT_WIDTH;
      const a = keys[contact * KEY_WIDTH + BODY_A];
      const b = keys[contact * KEY_WIDTH + BODY_B];
      const nx = values[at + NORMAL_X];
      const ny = values[at + NORMAL_Y];
      const pointsEnd = at + FIRST_POINT + keys[contact * KEY_WIDTH + POINT_COUNT] * POINT_WIDTH;
      for (let point = at + FIRST_POINT; point < pointsEnd; point += POINT_WIDTH) {
        const armA = values[point + ARM_A];
        const armB = values[point + ARM_B];
        const midSpeed = nx * (vx[b] - vx[a]) + ny * (vy[b] - vy[a]) + armB * omega[b] - armA * omega[a];
        const gap = values[point + BASE] + nx * (x[b] - x[a]) + ny * (y[b] - y[a]) + armB * angle[b] - armA * angle[a];
        if (midSpeed >= 0 || gap + h * midSpeed >= 0) continue;

        // The half kick shows the acceleration with supports counted. It is capped, as a stale impulse would inflate it.
        const startSpeed =
          nx * (startVx[b] - startVx[a]) + ny * (startVy[b] - startVy[a]) + armB * startOmega[b] - armA * startOmega[a];
        const applied = Math.max(Math.abs(ax[a]) + Math.abs(ay[a]), Math.abs(ax[b]) + Math.abs(ay[b]));
        const acceleration = Math.max(-4 * applied, Math.min(4 * applied, (2 * (midSpeed - startSpeed)) / h));
        // gap + v·τ + ½·a·τ² = 0, in the form that loses no digits.
        const v = midSpeed - (acceleration * h) / 2;
        const speed = gap > 0 ? -Math.sqrt(Math.max(0, v * v - 2 * acceleration * gap)) : v;
        // A bounce that would be over within a substep or two is rest.
        const pressing = values[point + IMPULSE] > 0 ? 2 * applied : Math.max(0, -acceleration);
        if (
          -speed <=
          pressing * h + (IMPACT_MIN_SPEED * this.state.contacts.size[contact]) / this.state.settings.timeStep
        )
          continue;

        const strike = this.addStrike(contact, point);
        this.strikes.time[strike] = gap > 0 ? Math.min(h, (-2 * gap) / (v + speed)) : 0;
        this.strikes.speed[strike] = speed;
        this.strikes.target[strike] = midSpeed - (1 + values[at + RESTITUTION]) * speed;
        this.touch(a, strike);
        this.touch(b, strike);
      }
    }
  }

  private addStrike(contact: number, point: number): number {
    const strike = this.strikes.add();
    this.strikes.contact[strike] = contact;
    this.strikes.point[strike] = point;
    return strike;
  }

  private touch(body: number, strike: number): void {
    const { bodies } = this.state;
    const { struck } = this;
    if (bodies.inverseMass[body] === 0) return;
    if (struck.time[body] === Infinity) {
      this.touched.push(body);
      struck.vx[body] = bodies.vx[body];
      struck.vy[body] = bodies.vy[body];
      struck.omega[body] = bodies.omega[body];
    }
    struck.time[body] = Math.min(struck.time[body], this.strikes.time[strike]);
  }

  private keepEarliest(): void {
    const { keys } = this.state.contacts;
    const { strikes, system } = this;
    if (system) {
      // Joints carry an impact to every body at once, so only the very first strikes can be taken.
      let first = 0;
      for (let strike = 1; strike < strikes.count; strike++)
        if (strikes.time[strike] < strikes.time[first]) first = strike;
      for (let place = 0; place < system.movers.count; place++) this.touch(system.movers.items[place], first);
    }
    const { time } = this.struck;
    let kept = 0;
    for (let strike = 0; strike < strikes.count; strike++) {
      const contact = strikes.contact[strike];
      const earliest = Math.min(time[keys[contact * KEY_WIDTH + BODY_A]], time[keys[contact * KEY_WIDTH + BODY_B]]);
      if (
        (earliest - strikes.time[strike]) * strikes.speed[strike] >
        IMPACT_TOGETHER * this.state.contacts.size[contact]
      )
        continue;
      strikes.contact[kept] = contact;
      strikes.point[kept] = strikes.point[strike];
      strikes.speed[kept] = strikes.speed[strike];
      strikes.target[kept++] = strikes.target[strike];
    }
    strikes.count = kept;
  }

  /** What a struck body rests on takes the impact with it, so that a ball bounces off a crate standing on the floor. */
  private addSupports(batch: Batch): void {
    const { keys, values } = this.state.contacts;
    const { inverseMass } = this.state.bodies;
    const { strikes } = this;
    const struckCount = strikes.count;
    if (batch.iterations === 1) return;
    for (let place = batch.fresh.start; place < batch.fresh.end; place++) {
      const contact = batch.fresh.items[place];
      const a = keys[contact * KEY_WIDTH + BODY_A];
      const b = keys[contact * KEY_WIDTH + BODY_B];
      if ((inverseMass[a] > 0 && inverseMass[b] > 0) || Math.min(this.struck.time[a], this.struck.time[b]) === Infinity)
        continue;
      for (let index = 0; index < keys[contact * KEY_WIDTH + POINT_COUNT]; index++) {
        const point = contact * CONTACT_WIDTH + FIRST_POINT + index * POINT_WIDTH;
        let isNew = values[point + IMPULSE] > 0;
        for (let strike = 0; strike < struckCount && isNew; strike++) isNew = strikes.point[strike] !== point;
        if (!isNew) continue;
        const support = this.addStrike(contact, point);
        this.measure(support);
        strikes.speed[support] = this.amount;
        strikes.target[support] = Math.min(0, this.amount);
      }
    }
  }

  private solveNormals(): void {
    const { strikes } = this;
    for (let strike = 0; strike < strikes.count; strike++) {
      this.weigh(strike);
      this.measure(strike);
      strikes.unstruck[strike] = this.amount;
      strikes.impulse[strike] = 0;
    }
    for (
      let iteration = 0, unsettled = true;
      iteration < (this.workLeft > 0 ? IMPACT_ITERATIONS : 1) && unsettled;
      iteration++
    ) {
      unsettled = false;
      for (let strike = 0; strike < strikes.count; strike++) {
        this.measure(strike);
        this.amount = Math.max(-strikes.impulse[strike], strikes.mass[strike] * (strikes.target[strike] - this.amount));
        if (Math.abs(this.amount) <= IMPACT_TOLERANCE * strikes.impulse[strike]) continue;
        strikes.impulse[strike] += this.amount;
        this.push(strike);
        unsettled = strikes.count > 1;
      }
    }
  }

  private undoRound(): void {
    const { vx, vy, omega } = this.state.bodies;
    for (let place = 0; place < this.touched.count; place++) {
      const body = this.touched.items[place];
      vx[body] = this.struck.vx[body];
      vy[body] = this.struck.vy[body];
      omega[body] = this.struck.omega[body];
    }
  }

  /**
   * Strikes with different restitutions, solved together, can ask for more energy than came in. Scaling the impulses by α
   * changes the energy by α·Σj·v + ½α²·Σj·Δv, which gives the largest α that adds none.
   */
  private limitEnergy(): void {
    const { strikes } = this;
    if (this.system) measureRelayedWork(this.system);
    let incoming = this.system ? -this.system.relayedWork : 0;
    let outgoing = 0;
    for (let strike = 0; strike < strikes.count; strike++) {
      if (this.state.contacts.values[strikes.contact[strike] * CONTACT_WIDTH + RESTITUTION] > 1) return;
      this.measure(strike);
      incoming -= strikes.impulse[strike] * strikes.speed[strike];
      outgoing += (strikes.impulse[strike] * (this.amount - strikes.unstruck[strike])) / 2;
    }
    if (outgoing <= (1 + IMPACT_ENERGY_SLACK) * incoming || outgoing <= 0) return;
    for (let strike = 0; strike < strikes.count; strike++) {
      this.amount = strikes.impulse[strike] * (Math.max(0, incoming) / outgoing - 1);
      strikes.impulse[strike] += this.amount;
      this.push(strike);
    }
  }

  /** After the normal impulses and only until slipping stops, so that friction can never add energy. */
  private applyFriction(): void {
    const { values } = this.state.contacts;
    const { strikes } = this;
    for (let strike = 0; strike < strikes.count; strike++) {
      const contact = strikes.contact[strike];
      const at = contact * CONTACT_WIDTH;
      let load = strikes.impulse[strike];
      if (strike + 1 < strikes.count && strikes.contact[strike + 1] === strikes.contact[strike])
        load += strikes.impulse[++strike];
      this.state.contacts.normalTotal[contact] += load;
      if (load * values[at + CONTACT.STATIC_FRICTION] === 0) continue;
      strikes.point[strike] = -1;
      this.weigh(strike);
      this.measure(strike);
      const toStop = -strikes.mass[strike] * (this.amount + values[at + CONTACT.SURFACE_SPEED]);
      const sticks = Math.abs(toStop) <= load * values[at + CONTACT.STATIC_FRICTION];
      this.amount = sticks ? toStop : Math.sign(toStop) * load * values[at + CONTACT.FRICTION];
      this.state.contacts.tangentTotal[contact] += this.amount;
      this.push(strike);
    }
  }

  private backDate(): void {
    const { bodies, scratch } = this.state;
    const { struck, touched } = this;
    for (let place = 0; place < touched.count; place++) {
      const body = touched.items[place];
      const dvx = bodies.vx[body] - struck.vx[body];
      const dvy = bodies.vy[body] - struck.vy[body];
      const spin = bodies.omega[body] - struck.omega[body];
      bodies.x[body] -= struck.time[body] * dvx;
      bodies.y[body] -= struck.time[body] * dvy;
      if (spin !== 0) turnPose(bodies, bodies, body, -struck.time[body] * spin);
      scratch.startVx[body] += dvx;
      scratch.startVy[body] += dvy;
      scratch.startOmega[body] += spin;
      struck.time[body] = Infinity;
    }
    touched.count = 0;
  }

  /** Finds the mass that a strike meets, joints included, by trying an impulse and taking it back. */
  private weigh(strike: number): void {
    const { values } = this.state.contacts;
    const point = this.strikes.point[strike];
    const free =
      values[point < 0 ? this.strikes.contact[strike] * CONTACT_WIDTH + CONTACT.TANGENT_MASS : point + POINT.MASS];
    this.strikes.mass[strike] = free;
    if (!this.system) return;
    this.measure(strike);
    const before = this.amount;
    const trialSpeed = Math.abs(before) + Math.abs(this.strikes.target[strike]);
    this.amount = free * trialSpeed;
    this.push(strike);
    this.measure(strike);
    const gained = this.amount - before;
    // Joints that allow no motion this way leave nothing to bounce.
    this.strikes.mass[strike] = gained > IMPACT_MIN_MOBILITY * trialSpeed ? (free * trialSpeed) / gained : 0;
    this.amount = -free * trialSpeed;
    this.push(strike);
  }

  /** Sets `amount` to the speed at which the bodies separate along the strike. */
  private measure(strike: number): void {
    const { keys, values } = this.state.contacts;
    const { vx, vy, omega } = this.state.bodies;
    const contact = this.strikes.contact[strike];
    const point = this.strikes.point[strike];
    const at = contact * CONTACT_WIDTH;
    const a = keys[contact * KEY_WIDTH + BODY_A];
    const b = keys[contact * KEY_WIDTH + BODY_B];
    const arms = point < 0 ? at + CONTACT.TANGENT_ARM_A : point + ARM_A;
    const dx = point < 0 ? -values[at + NORMAL_Y] : values[at + NORMAL_X];
    const dy = point < 0 ? values[at + NORMAL_X] : values[at + NORMAL_Y];
    this.amount = dx * (vx[b] - vx[a]) + dy * (vy[b] - vy[a]) + values[arms + 1] * omega[b] - values[arms] * omega[a];
  }

  /** Applies an impulse of `amount` along the strike. */
  private push(strike: number): void {
    const { keys, values } = this.state.contacts;
    const { vx, vy, omega, inverseMass, inverseInertia } = this.state.bodies;
    const contact = this.strikes.contact[strike];
    const point = this.strikes.point[strike];
    const at = contact * CONTACT_WIDTH;
    const a = keys[contact * KEY_WIDTH + BODY_A];
    const b = keys[contact * KEY_WIDTH + BODY_B];
    const arms = point < 0 ? at + CONTACT.TANGENT_ARM_A : point + ARM_A;
    const impulseX = this.amount * (point < 0 ? -values[at + NORMAL_Y] : values[at + NORMAL_X]);
    const impulseY = this.amount * (point < 0 ? values[at + NORMAL_X] : values[at + NORMAL_Y]);
    vx[a] -= inverseMass[a] * impulseX;
    vy[a] -= inverseMass[a] * impulseY;
    omega[a] -= inverseInertia[a] * values[arms] * this.amount;
    vx[b] += inverseMass[b] * impulseX;
    vy[b] += inverseMass[b] * impulseY;
    omega[b] += inverseInertia[b] * values[arms + 1] * this.amount;
    this.workLeft -= 1 + (this.system?.count ?? 0);
    if (this.system) relayImpact(this.system);
  }
}
