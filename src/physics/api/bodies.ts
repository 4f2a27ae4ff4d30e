import type { Hull } from '../../math/hull';
import type { Coefficients, Surface } from '../../math/surface';
import { placeDriven } from '../step/kinematic';
import { type BodyEdit, carryBody } from '../world/carry';
import { addBody, addShape, type BodyDefinition, setMass } from '../world/create';
import { refreshContacts, removeBody, setPresent, teleport, wake } from '../world/edits';
import { absorb, enlarge } from '../world/growth';
import type { Driver } from '../world/state';
import { BodyQueries } from './body-queries';
import { type OtherEngine, SOLVER } from './internals';

/** `engine.bodies`. A sleeping body takes no notice of a new velocity, mass or force until something wakes it. */
export class BodyApi extends BodyQueries {
  /** At the start of a run, or between its steps. */
  add(definition: BodyDefinition): number {
    return addBody(this.state, definition);
  }

  /** The hull is in the body's frame. It does not change the mass. */
  addShape(body: number, hull: Hull, surface: Surface): void {
    addShape(this.state, body, hull, surface);
  }

  /** For good: another body may take its number. Nothing may be tied to it. */
  remove(body: number): void {
    removeBody(this.state, body);
    this.state.drivers.delete(body);
  }

  /** An absent body keeps its number and its values, and is not simulated; nor are its joints and springs. */
  setPresent(body: number, present: boolean): void {
    setPresent(this.state, body, present);
  }

  /** Its island wakes with it at the next step. */
  wake(body: number): void {
    wake(this.state, body);
  }

  /** Puts its origin at (x, y), without its passing through anything on the way, and wakes it. */
  teleport(body: number, x: number, y: number, angle: number): void {
    teleport(this.state, body, x, y, angle);
  }

  /** A small correction of its place, which keeps its contacts and is no jump. */
  nudge(body: number, dx: number, dy: number): void {
    const { bodies } = this.state;
    if (dx !== 0) bodies.x[body] += dx;
    if (dy !== 0) bodies.y[body] += dy;
    bodies.moved[body] += Math.abs(dx) + Math.abs(dy);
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
    this.state.bodies.vx[body] = vx;
    this.state.bodies.vy[body] = vy;
  }

  setSpin(body: number, omega: number): void {
    this.state.bodies.omega[body] = omega;
  }

  setMass(body: number, mass: number, inertia: number, fixedRotation: boolean): void {
    setMass(this.state, body, mass, inertia, fixedRotation);
  }

  setGravityScale(body: number, scale: number): void {
    this.state.bodies.gravityScale[body] = scale;
  }

  /** A lasting force, in the frame that its definition chose. */
  setForce(body: number, x: number, y: number): void {
    this.state.bodies.forceX[body] = x;
    this.state.bodies.forceY[body] = y;
  }

  setTorque(body: number, torque: number): void {
    this.state.bodies.torque[body] = torque;
  }

  /** Of all its shapes. Its contacts are made afresh, which wakes it. */
  setCoefficients(body: number, { friction, staticFriction, restitution }: Partial<Coefficients>): void {
    const { bodies, shapes } = this.state;
    for (let shape = bodies.firstShape[body]; shape >= 0; shape = shapes.next[shape]) {
      shapes.friction[shape] = friction ?? shapes.friction[shape];
      shapes.staticFriction[shape] = staticFriction ?? shapes.staticFriction[shape];
      shapes.restitution[shape] = restitution ?? shapes.restitution[shape];
    }
    refreshContacts(this.state, body);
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

  /** Gives the survivor the other's mass, momenta and area, and returns its factor of growth. The other is left as it is. */
  absorb(survivor: number, absorbed: number): number {
    return absorb(this.state, survivor, absorbed);
  }

  /** A kinematic body goes where its driver says. Without one it keeps its velocity. */
  setDriver(body: number, driver: Driver | undefined): void {
    if (driver) this.state.drivers.set(body, driver);
    else this.state.drivers.delete(body);
  }

  /** Puts it where its driver has it now, and wakes it. */
  followDriver(body: number): void {
    placeDriven(this.state, body);
    wake(this.state, body);
  }

  /** The same for a new driver, which may have it far from where it was. */
  startDriver(body: number): void {
    this.followDriver(body);
    this.state.bodies.moved[body] = Infinity;
  }

  /** Takes over the state of `old` in the previous engine, except what the edit has changed. */
  carry(body: number, previous: OtherEngine, old: number, edit: BodyEdit): void {
    carryBody(previous[SOLVER], old, this.state, body, edit);
  }

  /** For a body that has just been added with the pose and velocity of `old`: takes over its spin and its jumps. */
  carryCopy(body: number, previous: OtherEngine, old: number): void {
    const { omega, jumps } = previous[SOLVER].bodies;
    this.state.bodies.omega[body] = omega[old];
    this.state.bodies.jumps[body] = jumps[old];
  }
}
