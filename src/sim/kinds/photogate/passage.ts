// Where bodies were within the step that has just been taken, from their motion at its two ends.
import { UNSET_FLOAT } from '../../../math/unboxed';
import { type Engine, ForceList } from '../../../physics';

/** A body at the start of the step: x, y and angle of its centre of mass, and then their rates. */
const WIDTH = 6;
const RATE = 3;
/** A change of velocity this many times what the applied forces give, and mostly by contact, is a blow. */
const BLOW = 3;

const forces = new ForceList();

/** One body's way through the step. */
export class Passage {
  /** Set by `goTo`: its x, y and angle, and then their rates. */
  readonly now = new Float64Array(WIDTH);
  /** The most that its centre's speed and its spin come to. */
  fastest = UNSET_FLOAT;
  fastestSpin = UNSET_FLOAT;
  private starts = new Float64Array(0);
  private readonly from = new Float64Array(WIDTH);
  private readonly to = new Float64Array(WIDTH);
  /** When it was struck, or NaN if it moved smoothly. */
  private blow = UNSET_FLOAT;
  private bondsAtStart = 0;

  constructor(private readonly engine: Engine) {}

  /** Before each step. */
  noteStarts(): void {
    const { bodies, bonds } = this.engine;
    this.bondsAtStart = bonds.count;
    if (this.starts.length < WIDTH * bodies.count) this.starts = new Float64Array(2 * WIDTH * bodies.count);
    for (let body = 0; body < bodies.count; body++)
      if (!bodies.isStatic(body) && !bodies.isNode(body)) this.write(body, this.starts, WIDTH * body);
  }

  /** Takes up a body, as if it had moved smoothly, and puts it at the start. */
  follow(body: number): void {
    const { from, to } = this;
    const { timeStep } = this.engine.settings;
    for (let place = 0; place < WIDTH; place++) from[place] = this.starts[WIDTH * body + place];
    this.write(body, to, 0);
    this.now.set(from);
    this.blow = NaN;
    let squared = 0;
    for (let axis = 0; axis < RATE; axis++) {
      // A cubic's rate lies within those of its Bézier polygon's sides.
      const middle = (3 * (to[axis] - from[axis])) / timeStep - from[RATE + axis] - to[RATE + axis];
      const most = Math.max(Math.abs(middle), Math.abs(from[RATE + axis]), Math.abs(to[RATE + axis]));
      if (axis < 2) squared += most * most;
      else this.fastestSpin = most;
    }
    this.fastest = Math.sqrt(squared);
  }

  /** If the body was struck in the step, it went straight to the blow and straight on from there. */
  findBlow(body: number): void {
    const { engine, from, to } = this;
    const { timeStep } = engine.settings;
    const { ax, ay } = engine.bodies.motionOf(body);
    const lostX = from[RATE] - to[RATE];
    const lostY = from[RATE + 1] - to[RATE + 1];
    const change = Math.sqrt(lostX * lostX + lostY * lostY);
    const { gravityX, gravityY } = engine.settings;
    const applied = Math.sqrt(Math.max(ax * ax + ay * ay, gravityX * gravityX + gravityY * gravityY));
    if (!engine.bodies.isDynamic(body) || change <= BLOW * applied * timeStep) return;
    engine.forces.list(body, engine, forces);
    let pushed = 0;
    let isBonded = false;
    for (let place = 0; place < forces.count; place++) {
      const { type, amount, partner } = forces.items[place];
      if (type === 'normal') pushed += amount * timeStep;
      isBonded ||= partner >= 0;
    }
    // A hit that sticks is taken by the new bond, and leaves no force in the contact.
    const hasStuck = isBonded && engine.bonds.count > this.bondsAtStart;
    if (!hasStuck && 2 * pushed < engine.bodies.bulkOf(body).mass * change) return;
    const aheadX = to[0] - from[0] - to[RATE] * timeStep;
    const aheadY = to[1] - from[1] - to[RATE + 1] * timeStep;
    const when = (aheadX * lostX + aheadY * lostY) / (change * change);
    if (when >= 0 && when <= timeStep) this.blow = when;
  }

  /** A smooth way is Hermite's cubic, which is exact under a steady acceleration. */
  goTo(time: number): void {
    const { from, to, now, blow } = this;
    const { timeStep } = this.engine.settings;
    const share = time / timeStep;
    for (let axis = 0; axis < RATE; axis++) {
      const first = from[RATE + axis];
      const gain = to[RATE + axis] - first;
      const beyond = to[axis] - from[axis] - first * timeStep;
      if (Number.isNaN(blow)) {
        const square = 3 * beyond - gain * timeStep;
        const cube = beyond - square;
        now[axis] = from[axis] + first * time + share * share * (square + share * cube);
        now[RATE + axis] = first + (share * (2 * square + 3 * share * cube)) / timeStep;
      } else {
        const rest = beyond - gain * (timeStep - blow);
        now[axis] = from[axis] + first * time + gain * Math.max(0, time - blow) + share * share * rest;
        now[RATE + axis] = time > blow ? first + gain : first;
      }
    }
  }

  private write(body: number, values: Float64Array, at: number): void {
    const { bodies } = this.engine;
    const { centerX, centerY, vx, vy, omega } = bodies.motionOf(body);
    values[at] = centerX;
    values[at + 1] = centerY;
    values[at + 2] = bodies.poseOf(body).angle;
    values[at + RATE] = vx;
    values[at + RATE + 1] = vy;
    values[at + RATE + 2] = omega;
  }
}
