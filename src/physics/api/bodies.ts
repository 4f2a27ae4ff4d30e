import type { Hull } from '../../math/hull';
import type { Surface } from '../../math/surface';
import { remixContacts } from '../contacts/create';
import { placeDriven } from '../step/kinematic';
import { type BodyState, carryBody } from '../world/carry';
import {
  addBody,
  addShape,
  type BodyDefinition,
  type Resistance,
  setMass,
  setResistance,
  setSurface,
} from '../world/create';
import { placeOrigin, refreshContacts, removeBody, setPresent, teleport, wake } from '../world/edits';
import { absorb, enlarge } from '../world/growth';
import { setMotion } from '../world/motion';
import type { Driver, State } from '../world/state';
import { kineticEnergy } from '../world/totals';
import { BodyQueries } from './body-queries';
import { GroupApi } from './groups';
import { type OtherEngine, SOLVER } from './internals';
import type { LedgerApi } from './ledger';

/** Of a driven body's size, or in radians: a smaller move between steps is its driver's rounding. */
const DRIVER_ROUNDING = 1e-9;

/**
 * `engine.bodies`. A sleeping body takes no notice of a new velocity, mass or force until something wakes it. What an
 * edit does to the energy is booked as work.
 */
export class BodyApi extends BodyQueries {
  readonly groups: GroupApi;

  constructor(
    state: State,
    private readonly ledger: LedgerApi,
  ) {
    super(state);
    this.groups = new GroupApi(state, ledger);
  }

  /** At the start of a run, or between its steps: then `ledger.admit` it. */
  add(definition: BodyDefinition): number {
    return addBody(this.state, definition);
  }

  /** The hull is in the body's frame. It does not change the mass. */
  addShape(body: number, hull: Hull, surface: Surface): void {
    addShape(this.state, body, hull, surface);
  }

  /** For good: another body may take its number. Nothing may be tied to it. */
  remove(body: number): void {
    this.ledger.beforeEdit(body);
    removeBody(this.state, body);
    this.ledger.afterEdit(body);
    this.state.drivers.delete(body);
  }

  /** An absent body keeps its number and its values, and is not simulated; nor are its joints and springs. */
  setPresent(body: number, present: boolean): void {
    this.ledger.beforeEdit(body);
    setPresent(this.state, body, present);
    this.ledger.afterEdit(body);
  }

  /** Its island wakes with it at the next step. */
  wake(body: number): void {
    wake(this.state, body);
  }

  /** Puts its origin at (x, y), without its passing through anything on the way, and wakes it. */
  teleport(body: number, x: number, y: number, angle: number): void {
    this.ledger.beforeEdit(body);
    teleport(this.state, body, x, y, angle);
    this.ledger.afterEdit(body);
  }

  /** A small correction of its place, which keeps its contacts and is no jump. */
  nudge(body: number, dx: number, dy: number): void {
    const { bodies } = this.state;
    this.ledger.beforeEdit(body);
    if (dx !== 0) bodies.x[body] += dx;
    if (dy !== 0) bodies.y[body] += dy;
    this.ledger.afterEdit(body);
    if (dx !== 0 || dy !== 0) bodies.moved[body] = 1;
  }

  /** Wakes it, unless that is the velocity that it has. */
  setVelocity(body: number, vx: number, vy: number): void {
    const { bodies } = this.state;
    if (bodies.vx[body] === vx && bodies.vy[body] === vy) return;
    this.correctVelocity(body, vx, vy);
    wake(this.state, body);
  }

  /** Does not wake it, and so does not put off its falling asleep. */
  correctVelocity(body: number, vx: number, vy: number): void {
    const { bodies, ledger } = this.state;
    const gain = vx * vx + vy * vy - (bodies.vx[body] * bodies.vx[body] + bodies.vy[body] * bodies.vy[body]);
    if (this.ledger.counts(body)) ledger.work[0] += (bodies.mass[body] * gain) / 2;
    bodies.vx[body] = vx;
    bodies.vy[body] = vy;
  }

  setSpin(body: number, omega: number): void {
    const { bodies, ledger } = this.state;
    const gain = omega * omega - bodies.omega[body] * bodies.omega[body];
    if (this.ledger.counts(body)) ledger.work[0] += (bodies.inertia[body] * gain) / 2;
    bodies.omega[body] = omega;
  }

  setMass(body: number, mass: number, inertia: number, fixedRotation: boolean): void {
    this.ledger.beforeEdit(body);
    setMass(this.state, body, mass, inertia, fixedRotation);
    this.ledger.afterEdit(body);
  }

  /** For a body that was added as a dynamic one. A static one loses its velocity. */
  setMotion(body: number, motion: BodyDefinition['motion'], fixedRotation: boolean): void {
    this.ledger.beforeEdit(body);
    setMotion(this.state, body, motion, fixedRotation);
    this.ledger.afterEdit(body);
  }

  setGravityScale(body: number, scale: number): void {
    if (this.state.bodies.gravityScale[body] === scale) return;
    this.ledger.beforeEdit(body);
    this.state.bodies.gravityScale[body] = scale;
    this.ledger.afterEdit(body);
  }

  /** A lasting force, in the frame that its definition chose. */
  setForce(body: number, x: number, y: number): void {
    this.state.bodies.forceX[body] = x;
    this.state.bodies.forceY[body] = y;
  }

  setTorque(body: number, torque: number): void {
    this.state.bodies.torque[body] = torque;
  }

  /** On top of its lasting force and torque, and along the world's axes as it now lies. It wakes it. */
  addLoad(body: number, x: number, y: number, torque: number): void {
    const { bodies } = this.state;
    const [cos, sin] = bodies.forceTurns[body] ? [bodies.cos[body], bodies.sin[body]] : [1, 0];
    bodies.forceX[body] += cos * x + sin * y;
    bodies.forceY[body] += cos * y - sin * x;
    bodies.torque[body] += torque;
    wake(this.state, body);
  }

  setResistance(body: number, resistance: Resistance): void {
    setResistance(this.state, body, resistance);
  }

  /** In 1/s. */
  setAngularDamping(body: number, damping: number): void {
    this.state.bodies.angularDamping[body] = damping;
  }

  /** Of each of its shapes, in the order of adding. Its contacts go on, with the new materials. */
  setSurfaces(body: number, each: readonly Surface[]): void {
    const { state } = this;
    const { bodies, shapes } = state;
    let isRefiltered = false;
    // The list runs from the newest.
    for (let shape = bodies.firstShape[body], place = each.length - 1; shape >= 0; shape = shapes.next[shape]) {
      const { collisionGroup, layers, collidesWith, sensor, lane = 0 } = each[place];
      isRefiltered ||=
        shapes.group[shape] !== collisionGroup ||
        shapes.layers[shape] >>> 0 !== layers ||
        shapes.collidesWith[shape] >>> 0 !== collidesWith ||
        shapes.sensor[shape] !== Number(sensor) ||
        shapes.lane[shape] !== lane;
      isRefiltered ||= shapes.oneWay[shape] !== (each[place].oneWay ? 1 : 0);
      setSurface(state, shape, each[place--]);
    }
    if (isRefiltered) refreshContacts(state, body);
    else remixContacts(state, body);
  }

  /** For its contacts to come. Those that it has keep their friction, which `contacts.setFriction` changes. */
  makeFrictionless(body: number): void {
    const { bodies, shapes } = this.state;
    for (let shape = bodies.firstShape[body]; shape >= 0; shape = shapes.next[shape]) {
      shapes.friction[shape] = shapes.staticFriction[shape] = 0;
    }
  }

  /** Scales its shapes about its centre of mass. Its mass stays. */
  enlarge(body: number, factor: number): void {
    enlarge(this.state, body, factor);
  }

  /**
   * Gives the survivor the mass, momenta and area of a body that has just been made absent, and returns its factor of
   * growth. The kinetic energy that they lose is heat. The potential energy that they had of each other leaves as work.
   */
  absorb(survivor: number, absorbed: number): number {
    const { state, ledger } = this;
    const { vx, vy, mass } = state.bodies;
    const before = kineticEnergy(state, survivor) + kineticEnergy(state, absorbed);
    ledger.beforeEdit(survivor);
    const growth = absorb(state, survivor, absorbed);
    ledger.afterEdit(survivor);
    let heat = 0;
    if (this.isDynamic(survivor)) heat = Math.max(0, before - kineticEnergy(state, survivor));
    else if (this.isDynamic(absorbed)) {
      // Its kinetic energy as the survivor sees it: ½m|v − u|² = ½m|v|² + m·u·(u/2 − v).
      const [ux, uy] = [vx[survivor], vy[survivor]];
      heat =
        kineticEnergy(state, absorbed) + mass[absorbed] * (ux * (ux / 2 - vx[absorbed]) + uy * (uy / 2 - vy[absorbed]));
    }
    // The edits have booked it as work taken out.
    ledger.addWork(heat);
    ledger.addHeat(heat);
    return growth;
  }

  /** A kinematic body goes where its driver says. Without one it keeps its velocity. */
  setDriver(body: number, driver: Driver | undefined): void {
    if (driver) this.state.drivers.set(body, driver);
    else this.state.drivers.delete(body);
  }

  /** Puts it where its driver has it now, and wakes it. */
  followDriver(body: number): void {
    const { state, ledger } = this;
    const { x, y, angle, size } = state.bodies;
    const fromX = x[body];
    const fromY = y[body];
    const fromAngle = angle[body];
    placeDriven(state, body);
    wake(state, body);
    const isShifted = Math.abs(x[body] - fromX) + Math.abs(y[body] - fromY) > DRIVER_ROUNDING * (size[body] || 1);
    if (!isShifted && !(Math.abs(angle[body] - fromAngle) > DRIVER_ROUNDING)) return;
    // A jump stretches its springs. Jumps are rare and measuring is dear, so it is measured by making it again.
    placeOrigin(state, body, fromX, fromY, fromAngle);
    ledger.beforeEdit(body);
    placeDriven(state, body);
    ledger.afterEdit(body);
  }

  /** The same for a new driver, which may have it far from where it was. */
  startDriver(body: number): void {
    this.followDriver(body);
    this.state.bodies.moved[body] = 1;
  }

  /** Takes over the state of `old` in the previous engine, except what the edit has changed. */
  carry(body: number, previous: OtherEngine, old: number, edited: Partial<BodyState>): void {
    carryBody(previous[SOLVER], old, this.state, body, edited);
  }

  /** For a body that has just been added with the pose and velocity of `old`: takes over its spin and its jumps. */
  carryCopy(body: number, previous: OtherEngine, old: number): void {
    const { omega, jumps } = previous[SOLVER].bodies;
    this.state.bodies.omega[body] = omega[old];
    this.state.bodies.jumps[body] = jumps[old];
  }
}
