// Shares out one step's change in a body's kinetic energy among its forces.
//
// The forces and the motion are known at the step's two ends. A force with a law does its mean times the displacement,
// which is exact for weight and for a straight spring. A reaction does its size times the mean rate at which the body
// moves along it, each end with its own geometry, so that a taut rod or a fixed track does none however it curves. What
// these miss, as in a blow, goes to the forces that changed in the step, by how much each estimate could be off.
import { UNSET_FLOAT } from '../../math/unboxed';
import { type Engine, ForceList, type SourcedForce } from '../../physics';

/** The cosine of the most that a contact may turn in a step and still be the same one. */
const SAME_CONTACT = 0.9;

/** A body and its forces at one end of a step. */
class StepEnd {
  readonly forces = new ForceList();
  x = UNSET_FLOAT;
  y = UNSET_FLOAT;
  angle = UNSET_FLOAT;
  vx = UNSET_FLOAT;
  vy = UNSET_FLOAT;
  omega = UNSET_FLOAT;
  kinetic = UNSET_FLOAT;

  take(engine: Engine, body: number): void {
    engine.forces.list(body, engine, this.forces);
    const { centerX, centerY, vx, vy, omega } = engine.bodies.motionOf(body);
    this.x = centerX;
    this.y = centerY;
    this.angle = engine.bodies.poseOf(body).angle;
    this.vx = vx;
    this.vy = vy;
    this.omega = omega;
    this.kinetic = engine.totals.kineticEnergy(body);
  }
}

/** Of one force, in J. */
class Estimate {
  work = UNSET_FLOAT;
  /** What to add if a joint's force is that of the step's end, and not its mean. */
  ifInstant = UNSET_FLOAT;
  doubt = UNSET_FLOAT;
}

const isSame = (a: SourcedForce, b: SourcedForce): boolean =>
  a.type === b.type && a.source === b.source && a.part === b.part;

/** What the force was at the start of the step. One that is new stands for itself. */
function counterpart({ items, count }: ForceList, force: SourcedForce, place: number): SourcedForce {
  const isContact = (force.type === 'normal' || force.type === 'friction') && force.part === 0;
  if (!isContact && place < count && isSame(items[place], force)) return items[place];
  let found = force;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    const earlier = items[index];
    if (!isSame(earlier, force)) continue;
    if (!isContact) return earlier;
    const apart = Math.abs(earlier.armX - force.armX) + Math.abs(earlier.armY - force.armY);
    if (earlier.x * force.x + earlier.y * force.y < SAME_CONTACT || apart >= least) continue;
    found = earlier;
    least = apart;
  }
  return found;
}

export class StepWork {
  readonly start = new StepEnd();
  readonly end = new StepEnd();
  /** After `share`, the `work` of each is that of the force at its place in `end.forces`. */
  readonly estimates: Estimate[] = [];
  /** The impulse that the listed forces leave unexplained, as when a rope has snapped taut and gone slack again. */
  private strayX = UNSET_FLOAT;
  private strayY = UNSET_FLOAT;

  share(engine: Engine, body: number): void {
    const { start, end, estimates } = this;
    const { items, count } = end.forces;
    while (estimates.length < count) estimates.push(new Estimate());
    this.findStrayImpulse(engine, body);
    let missing = end.kinetic - start.kinetic;
    let ifInstant = 0;
    let doubt = 0;
    for (let place = 0; place < count; place++) {
      const estimate = estimates[place];
      const earlier = counterpart(start.forces, items[place], place);
      if (items[place].isReaction) this.estimateReaction(earlier, items[place], estimate, engine);
      else this.estimateLaw(earlier, items[place], estimate, engine);
      missing -= estimate.work;
      ifInstant += estimate.ifInstant;
      doubt += estimate.doubt;
    }
    // Nothing says how a body that is moved from outside should have moved.
    if (!engine.bodies.isDynamic(body)) return;
    const isInstant = Math.abs(missing - ifInstant) < Math.abs(missing);
    if (isInstant) missing -= ifInstant;
    for (let place = 0; place < count; place++) {
      const estimate = estimates[place];
      if (isInstant) estimate.work += estimate.ifInstant;
      if (doubt > 0) estimate.work += (missing * estimate.doubt) / doubt;
    }
  }

  private findStrayImpulse(engine: Engine, body: number): void {
    const { start, end } = this;
    const { mass } = engine.bodies.bulkOf(body);
    this.strayX = mass * (end.vx - start.vx);
    this.strayY = mass * (end.vy - start.vy);
    for (let place = 0; place < end.forces.count; place++) {
      const { amount, x, y } = end.forces.items[place];
      this.strayX -= amount * x * engine.settings.timeStep;
      this.strayY -= amount * y * engine.settings.timeStep;
    }
  }

  private estimateLaw(earlier: SourcedForce, force: SourcedForce, estimate: Estimate, engine: Engine): void {
    const { start, end } = this;
    const dx = end.x - start.x;
    const dy = end.y - start.y;
    const turned = end.angle - start.angle;
    const gainX = force.x - earlier.x;
    const gainY = force.y - earlier.y;
    const gainTurn = force.turn - earlier.turn;
    estimate.work = (force.x - gainX / 2) * dx + (force.y - gainY / 2) * dy + (force.turn - gainTurn / 2) * turned;
    // Drag changes evenly with time, not with place, and more of the way is gone at the faster end.
    if (force.type === 'drag')
      estimate.work += ((gainX * (end.vx - start.vx) + gainY * (end.vy - start.vy)) * engine.settings.timeStep) / 12;
    estimate.ifInstant = 0;
    estimate.doubt = Math.abs(gainX * dx) + Math.abs(gainY * dy) + Math.abs(gainTurn * turned);
  }

  private estimateReaction(earlier: SourcedForce, force: SourcedForce, estimate: Estimate, engine: Engine): void {
    const { start, end } = this;
    const { timeStep } = engine.settings;
    const isJoint = force.type === 'joint' || force.type === 'cord';
    const before = earlier.x * start.vx + earlier.y * start.vy + earlier.turn * start.omega;
    const after = force.x * end.vx + force.y * end.vy + force.turn * end.omega;
    const impulse = force.amount * timeStep;
    const gain = earlier === force ? impulse : impulse - earlier.amount * timeStep;
    const jolt = after - (force.x * start.vx + force.y * start.vy + force.turn * start.omega);
    const stray = isJoint ? this.strayX * force.x + this.strayY * force.y : 0;
    estimate.work = (impulse * (before + after)) / 2;
    estimate.ifInstant = isJoint ? (-gain * before) / 2 : 0;
    estimate.doubt =
      Math.abs(impulse * (after - before)) +
      Math.abs(gain) * (Math.abs(before + after) / 2 + Math.abs(jolt)) +
      Math.abs(stray * jolt);
  }
}
