import { type Curve, emptySample } from '../../../math/curve';
import { clamp } from '../../../math/portable';
import type { Evaluate } from '../../../scene/formula';
import type { Follow } from '../../../scene/kinds/body/motion';
import { EASING_CURVES, type Motion, type MotionSample, Passage } from './motion';

/** While it has a target, the phase is the progress itself. `asked` is the formula's last answer. */
const STATE = { phase: 0, target: 1, asked: 2, backward: 3, size: 4 };

/** Moves along a path by arc length: by its mode, or gliding to a progress that a rule or a formula has set. */
export class Follower implements Motion {
  readonly state = new Float64Array(STATE.size).fill(NaN);
  private readonly point = emptySample();
  private readonly passage = new Passage();
  /** Of the last reading: the progress, and how fast it changes. */
  private fraction = 0;
  private rate = 0;

  constructor(
    private readonly follow: Follow,
    private readonly curve: Curve,
    private readonly wanted?: Evaluate,
  ) {
    const waits = follow.mode === 'wait' || wanted !== undefined;
    this.state[STATE.phase] = waits ? follow.offset : this.phaseAt(follow.offset);
    this.state[STATE.backward] = 0;
    if (waits) this.state[STATE.target] = follow.offset;
  }

  get progress(): number {
    this.read(0);
    return this.fraction;
  }

  glideTo(progress: number): void {
    if (Number.isNaN(progress)) return;
    const now = this.progress;
    const target = clamp(progress, 0, 1);
    this.state[STATE.phase] = now;
    this.state[STATE.target] = target;
    if (target !== now) this.state[STATE.backward] = target < now ? 1 : 0;
  }

  /** The formula steers only when its answer changes, so that a rule may steer in between. */
  prepare(): void {
    if (!this.wanted) return;
    const wanted = this.wanted();
    if (wanted !== this.state[STATE.asked]) this.glideTo(wanted);
    this.state[STATE.asked] = wanted;
  }

  sample(ahead: number, out: MotionSample): void {
    const { curve, point } = this;
    this.read(ahead);
    curve.sample(this.fraction * curve.length, point);
    const speed = this.rate * curve.length;
    out.set(point.x, point.y, speed * point.tx, speed * point.ty);
    const backward = this.isGliding ? this.state[STATE.backward] === 1 : this.passage.direction < 0;
    out.headingX = backward ? -point.tx : point.tx;
    out.headingY = backward ? -point.ty : point.ty;
  }

  advance(seconds: number): void {
    this.read(seconds);
    this.state[STATE.phase] = this.isGliding ? this.fraction : this.state[STATE.phase] + this.pace * seconds;
  }

  private get isGliding(): boolean {
    return !Number.isNaN(this.state[STATE.target]);
  }

  /** Passes per second. */
  private get pace(): number {
    const { duration, speed } = this.follow;
    return this.curve.length === 0 ? 0 : duration === undefined ? speed / this.curve.length : 1 / duration;
  }

  private read(ahead: number): void {
    const { pace, passage, follow } = this;
    const phase = this.state[STATE.phase];
    if (this.isGliding) {
      const gap = this.state[STATE.target] - phase;
      const arrived = pace * ahead >= Math.abs(gap);
      this.rate = arrived ? 0 : Math.sign(gap) * pace;
      this.fraction = arrived ? this.state[STATE.target] : phase + this.rate * ahead;
      return;
    }
    const easing = EASING_CURVES[follow.easing];
    passage.read(phase + pace * ahead, follow.mode === 'wait' ? 'once' : follow.mode);
    this.fraction = easing.value(passage.fraction);
    this.rate = passage.direction * pace * easing.slope(passage.fraction);
  }

  /** Undoes the easing by bisection, so that the start offset is a true fraction of the length. */
  private phaseAt(fraction: number): number {
    if (this.follow.easing === 'linear' || fraction === 0 || fraction === 1) return fraction;
    let [low, high] = [0, 1];
    for (let round = 0; round < 53; round++) {
      const middle = (low + high) / 2;
      if (EASING_CURVES[this.follow.easing].value(middle) < fraction) low = middle;
      else high = middle;
    }
    return high;
  }
}
