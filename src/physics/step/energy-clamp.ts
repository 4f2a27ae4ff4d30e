import { CLAMP_MARGIN } from '../tuning';
import { MOTION } from '../world/bodies';
import { CONTACT, FLAG, KEY } from '../contacts/table';
import type { Islands } from './islands';
import { COORDINATE, LAW } from '../joints/table';
import { type Requirements, TRAIT } from './requirements';
import type { State } from '../world/state';
import { bytes, floats, Table } from '../../math/table';
import { Depenetration } from './depenetration';

/** For each island, sums over its dynamic bodies. Energies are doubled. */
class Tally extends Table {
  mass = floats();
  energy = floats();
  momentumX = floats();
  momentumY = floats();

  /** Leaves the energy of the island's motion about its centre of mass. */
  removeDrift(island: number): void {
    const { energy, momentumX, momentumY, mass } = this;
    const drift = (momentumX[island] * momentumX[island] + momentumY[island] * momentumY[island]) / mass[island];
    energy[island] = Math.max(0, energy[island] - drift);
  }
}

/** For each island. */
class Ledger extends Table {
  /** Twice the work of applied forces, on those bodies that went their way. */
  work = floats();
  /** Of its fastest motor, conveyor or kinematic body. */
  driveSpeed = floats();
  /** Only its own contacts push it, and they cannot change its momentum. */
  isAdrift = bytes();
  /** How much of its motion it may keep. */
  share = floats();
}

/**
 * Keeps strained islands from being flung. Bodies that overlap deeply, or joints that contradict each other, can press on
 * each other without limit, and any imbalance would come out as speed. So such an island's speed, measured as the root of
 * its kinetic energy, may grow in a step only by what its applied forces and drivers could account for. One that is
 * depenetrating is held more closely, to the work that those forces did.
 */
export class EnergyClamp {
  private readonly before = new Tally();
  private readonly after = new Tally();
  /** Of the velocities that applied forces alone would give from rest in a second. */
  private readonly forced = new Tally();
  private readonly ledger = new Ledger();
  private readonly depenetration: Depenetration;
  private isNeeded = false;

  constructor(
    private readonly state: State,
    private readonly islands: Islands,
    private readonly requirements: Requirements,
  ) {
    this.depenetration = new Depenetration(state, islands, requirements);
  }

  beforeStep(): void {
    const { islands, ledger } = this;
    const { vx, vy, omega } = this.state.bodies;
    this.isNeeded = this.depenetration.find();
    for (let island = 0; island < islands.count; island++)
      if (this.requirements.traits[island] & TRAIT.STRAINED) this.isNeeded = true;
    if (!this.isNeeded) return;
    ledger.resize(islands.count);
    ledger.work.fill(0, 0, islands.count);
    ledger.driveSpeed.fill(0, 0, islands.count);
    this.tally(this.before, vx, vy, omega);
    this.addMotors();
  }

  afterStep(): void {
    if (!this.isNeeded) return;
    const { islands, ledger, after } = this;
    const { vx, vy, omega, ax, ay, alpha, motion } = this.state.bodies;
    this.tally(after, vx, vy, omega);
    this.tally(this.forced, ax, ay, alpha);
    this.addContacts();
    this.addBodies();
    for (let island = 0; island < islands.count; island++) this.chooseShare(island);
    for (let place = 0; place < islands.bodies.count; place++) {
      const body = islands.bodies.items[place];
      const island = islands.ofBody(body);
      const share = ledger.share[island];
      if (share === 1 || motion[body] !== MOTION.DYNAMIC) continue;
      const drift = ledger.isAdrift[island] ? (1 - share) / after.mass[island] : 0;
      vx[body] = share * vx[body] + drift * after.momentumX[island];
      vy[body] = share * vy[body] + drift * after.momentumY[island];
      omega[body] *= share;
    }
  }

  private chooseShare(island: number): void {
    const { ledger, before, after, forced } = this;
    const isDepenetrating = this.depenetration.includes(island);
    ledger.share[island] = 1;
    if (!isDepenetrating && !(this.requirements.traits[island] & TRAIT.STRAINED)) return;
    if (ledger.isAdrift[island]) {
      before.removeDrift(island);
      after.removeDrift(island);
      forced.removeDrift(island);
    }
    const gained = Math.sqrt(forced.energy[island]) * this.state.settings.timeStep;
    const byForce = Math.sqrt(before.energy[island]) + CLAMP_MARGIN * gained;
    const byWork = isDepenetrating ? Math.sqrt(before.energy[island] + CLAMP_MARGIN * ledger.work[island]) : Infinity;
    const allowed = Math.min(byForce, byWork) + 2 * ledger.driveSpeed[island] * Math.sqrt(after.mass[island]);
    if (allowed * allowed < after.energy[island]) ledger.share[island] = allowed / Math.sqrt(after.energy[island]);
  }

  private tally(sums: Tally, x: Float64Array, y: Float64Array, turn: Float64Array): void {
    const { islands } = this;
    const { mass, inertia, motion } = this.state.bodies;
    sums.resize(islands.count);
    for (let island = 0; island < islands.count; island++)
      sums.mass[island] = sums.energy[island] = sums.momentumX[island] = sums.momentumY[island] = 0;
    for (let place = 0; place < islands.bodies.count; place++) {
      const body = islands.bodies.items[place];
      if (motion[body] !== MOTION.DYNAMIC) continue;
      const island = islands.ofBody(body);
      sums.mass[island] += mass[body];
      sums.energy[island] +=
        mass[body] * (x[body] * x[body] + y[body] * y[body]) + inertia[body] * turn[body] * turn[body];
      sums.momentumX[island] += mass[body] * x[body];
      sums.momentumY[island] += mass[body] * y[body];
    }
  }

  private addMotors(): void {
    const { islands } = this;
    const { bodies, rows } = this.state;
    const { driveSpeed } = this.ledger;
    for (let place = 0; place < islands.rows.count; place++) {
      const row = islands.rows.items[place];
      if (rows.law[row] !== LAW.MOTOR) continue;
      const reach =
        rows.coordinate[row] === COORDINATE.ANGLE ? bodies.size[rows.b[row]] + bodies.swing[rows.b[row]] : 1;
      const island = islands.ofRow(row);
      // The pointer's motors have a gain and no set speed.
      driveSpeed[island] = Math.max(
        driveSpeed[island],
        rows.gain[row] > 0 ? Infinity : Math.abs(rows.speed[row]) * reach,
      );
    }
  }

  private addContacts(): void {
    const { islands, requirements } = this;
    const { keys, values, normalTotal } = this.state.contacts;
    const { inverseMass } = this.state.bodies;
    const { driveSpeed, isAdrift } = this.ledger;
    for (let island = 0; island < islands.count; island++)
      isAdrift[island] = requirements.rowCount[island] === 0 && !(requirements.traits[island] & TRAIT.CLOTH) ? 1 : 0;
    const { items, count } = islands.contacts;
    for (let place = 0; place < count; place++) {
      const key = items[place] * KEY.KEY_WIDTH;
      const island = islands.ofContacts.items[place];
      if (isAdrift[island] && normalTotal[items[place]] > 0) {
        if (inverseMass[keys[key + KEY.BODY_A]] === 0 || inverseMass[keys[key + KEY.BODY_B]] === 0)
          isAdrift[island] = 0;
      }
      if (!(keys[key + KEY.FLAGS] & FLAG.CONVEYS)) continue;
      const speed = Math.abs(values[items[place] * CONTACT.CONTACT_WIDTH + CONTACT.SURFACE_SPEED]);
      driveSpeed[island] = Math.max(driveSpeed[island], speed);
    }
  }

  private addBodies(): void {
    const { islands } = this;
    const { x, y, angle, vx, vy, omega, ax, ay, alpha, mass, inertia, size, swing, motion } = this.state.bodies;
    const { lastX, lastY, lastAngle } = this.state.scratch;
    const { work, driveSpeed } = this.ledger;
    for (let place = 0; place < islands.bodies.count; place++) {
      const body = islands.bodies.items[place];
      const island = islands.ofBody(body);
      if (motion[body] !== MOTION.DYNAMIC) {
        const speed = Math.abs(vx[body]) + Math.abs(vy[body]) + Math.abs(omega[body]) * (size[body] + swing[body]);
        driveSpeed[island] = Math.max(driveSpeed[island], speed);
      } else if (this.depenetration.includes(island)) {
        const pushing = mass[body] * (ax[body] * (x[body] - lastX[body]) + ay[body] * (y[body] - lastY[body]));
        work[island] += 2 * Math.max(0, pushing + inertia[body] * alpha[body] * (angle[body] - lastAngle[body]));
      }
    }
  }
}
