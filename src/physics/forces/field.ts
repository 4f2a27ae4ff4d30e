import { MOTION } from '../codes';
import type { ForceGenerator, Members, Stage, State } from '../world/state';
import type { ForceList } from './list';

/** What passes between the engine and a field about one body. */
export interface FieldProbe {
  /** The engine sets these, for the centre of mass. The field may replace the mass that its force is divided by. */
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Of its angle. */
  cos: number;
  sin: number;
  omega: number;
  mass: number;
  /** Only for `measureClearance`: its acceleration by all forces, and the time, in s, that the field is to lower. */
  ax: number;
  ay: number;
  clearance: number;
  /** The engine clears the rest, and the field adds to them. */
  fx: number;
  fy: number;
  torque: number;
  /** Only for reports: the part of the force that is a liquid's upthrust, and where it all acts, from the centre of mass. */
  upthrustX: number;
  upthrustY: number;
  armX: number;
  armY: number;
  /** In W: the heat that it makes, and the power that it puts in from outside, which is none if it has a potential. */
  heatRate: number;
  workRate: number;
  /** How fast the force changes with position, in N/m, and with velocity, in N·s/m. They decide the substeps. */
  stiffness: number;
  damping: number;
}

/** A force on each dynamic body that depends on no other body. Each method but `actsOn` finds the body in `probe`. */
export interface Field {
  readonly probe: FieldProbe;
  /** The work of one evaluation for one body, in units of a spring's. It limits the substeps. */
  readonly cost: number;
  /** Whether its force starts and stops somewhere. If not, `measureClearance` is never called. */
  readonly hasEdge: boolean;
  actsOn(body: number): boolean;
  /** Finds how soon the body could cross the edge. */
  measureClearance(body: number): void;
  /** Sets the force and torque, and the rates of heat and work. */
  measureForce(body: number, stage: Stage): void;
  /** Before each step: sets the stiffness and damping. Returns true to keep the body from sleeping for good. */
  measureRates(body: number): boolean;
  /** Of the probe's mass, J. */
  measureEnergy(body: number): number;
}

/** Puts a field to the bodies. */
export class FieldGenerator implements ForceGenerator {
  readonly couples = false;
  readonly cost: number;

  constructor(
    private readonly state: State,
    private readonly field: Field,
  ) {
    this.cost = field.cost;
  }

  actsOn(body: number): boolean {
    return this.state.bodies.motion[body] === MOTION.DYNAMIC && this.field.actsOn(body);
  }

  addSquaredRates(squaredRates: Float64Array): void {
    const { bodies } = this.state;
    const { probe } = this.field;
    for (let body = 0; body < bodies.count; body++) {
      if (!bodies.present[body] || bodies.asleep[body] || !this.actsOn(body)) continue;
      this.aim(body);
      if (this.field.measureRates(body)) bodies.restless[body] = 1;
      const decay = probe.damping / probe.mass;
      squaredRates[body] += probe.stiffness / probe.mass + decay * decay || 0;
    }
  }

  accelerate({ items, start, end }: Members, stage: Stage): void {
    const { ax, ay, alpha, mass, inverseInertia } = this.state.bodies;
    const { heatRate, workRate } = this.state.scratch;
    const { probe } = this.field;
    for (let member = start; member < end; member++) {
      const body = items[member];
      if (!this.actsOn(body)) continue;
      this.aim(body);
      this.field.measureForce(body, stage);
      ax[body] += probe.fx / probe.mass;
      ay[body] += probe.fy / probe.mass;
      alpha[body] += probe.torque * inverseInertia[body];
      heatRate[body] += (probe.heatRate * mass[body]) / probe.mass;
      workRate[body] += (probe.workRate * mass[body]) / probe.mass;
      // A body that torque cannot turn is kept spinning from outside.
      if (inverseInertia[body] === 0) workRate[body] -= probe.torque * probe.omega;
    }
  }

  limitToEdges({ items, start, end }: Members, stage: Stage): void {
    if (!this.field.hasEdge) return;
    const { probe } = this.field;
    probe.clearance = stage.clearance;
    for (let member = start; member < end; member++) {
      const body = items[member];
      if (!this.actsOn(body)) continue;
      this.aim(body);
      probe.ax = this.state.bodies.ax[body];
      probe.ay = this.state.bodies.ay[body];
      this.field.measureClearance(body);
    }
    stage.clearance = probe.clearance;
  }

  report(body: number, stage: Stage, source: number, list: ForceList): void {
    const { probe } = this.field;
    this.aim(body);
    probe.upthrustX = probe.upthrustY = probe.armX = probe.armY = 0;
    this.field.measureForce(body, stage);
    const share = this.state.bodies.mass[body] / probe.mass;
    const upthrust = list.add('upthrust', source);
    const rest = list.add('generator', source);
    upthrust.armX = rest.armX = probe.armX;
    upthrust.armY = rest.armY = probe.armY;
    upthrust.x = probe.upthrustX;
    upthrust.y = probe.upthrustY;
    upthrust.lever();
    rest.x = share * probe.fx - upthrust.x;
    rest.y = share * probe.fy - upthrust.y;
    rest.turn = probe.torque - upthrust.turn;
  }

  potentialEnergy(): number {
    const { bodies } = this.state;
    let sum = 0;
    for (let body = 0; body < bodies.count; body++) if (bodies.present[body]) sum += this.potentialEnergyOf(body);
    return sum;
  }

  potentialEnergyOf(body: number): number {
    if (!this.actsOn(body)) return 0;
    this.aim(body);
    return (this.field.measureEnergy(body) * this.state.bodies.mass[body]) / this.field.probe.mass;
  }

  private aim(body: number): void {
    const { bodies } = this.state;
    const { probe } = this.field;
    probe.x = bodies.x[body];
    probe.y = bodies.y[body];
    probe.vx = bodies.vx[body];
    probe.vy = bodies.vy[body];
    probe.cos = bodies.cos[body];
    probe.sin = bodies.sin[body];
    probe.omega = bodies.omega[body];
    probe.mass = bodies.mass[body];
    probe.fx = probe.fy = probe.torque = probe.heatRate = probe.workRate = probe.stiffness = probe.damping = 0;
  }
}
