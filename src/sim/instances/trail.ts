import type { Trail } from '../../scene/kinds/body/look';
import type { World } from '../../scene/world';

// In seconds of playback, which has at least 60 steps to the second.
const DEFAULT_DURATION = 10;
const DEFAULT_INTERVAL = 0.1;
/** A longer line is recorded more sparsely, and of more dots only the newest are kept. */
const MAX_LINE_POINTS = 600;
const MAX_DOTS = 2000;

/** How many steps it has seen, how many points it has been given, and its body's jumps when it last looked. */
const HEAD = { steps: 0, points: 1, jumps: 2, size: 3 };

/** A frame of reference as it stands at the start of a step. */
export type TrailFrame = Readonly<Record<'x' | 'y' | 'cos' | 'sin' | 'jumps', number>>;

/** Where a body has been, in a ring. With a frame of reference, it is in that frame's coordinates. */
export class TrailRecord {
  readonly state: Float64Array;
  private readonly stride: number;
  private readonly capacity: number;

  constructor(
    readonly trail: Trail,
    { timeStep, playbackSpeed }: World,
    private readonly frame?: TrailFrame,
  ) {
    const second = Math.max(playbackSpeed, 60 * timeStep);
    const steps = Math.max(1, Math.round((trail.duration ?? DEFAULT_DURATION * second) / timeStep));
    const dotSteps = Math.round((trail.interval ?? DEFAULT_INTERVAL * second) / timeStep);
    this.stride = trail.style === 'dots' ? Math.max(1, dotSteps) : Math.ceil(steps / MAX_LINE_POINTS);
    this.capacity = Math.min(MAX_DOTS, Math.ceil(steps / this.stride));
    this.state = new Float64Array(HEAD.size + 2 * this.capacity);
  }

  get count(): number {
    return Math.min(this.capacity, this.state[HEAD.points]);
  }

  /** Once for each step, with where the body is at its start. NaN while the body is gone. */
  record(x: number, y: number): void {
    if (this.state[HEAD.steps]++ % this.stride !== 0) return;
    if (!this.frame) return this.push(x, y);
    const { x: originX, y: originY, cos, sin } = this.frame;
    this.push(cos * (x - originX) + sin * (y - originY), cos * (y - originY) - sin * (x - originX));
  }

  /** A line is not drawn across a jump, the body's or the frame's. */
  noteJumps(ownJumps: number): void {
    const jumps = ownJumps + (this.frame?.jumps ?? 0);
    if (jumps !== this.state[HEAD.jumps] && this.trail.style === 'line' && this.count > 0) this.push(NaN, NaN);
    this.state[HEAD.jumps] = jumps;
  }

  /** Writes the count and then the points from the oldest. Returns where that ends. */
  write(out: Float64Array, at: number): number {
    const { state, capacity, count } = this;
    const oldest = HEAD.size + 2 * ((state[HEAD.points] - count) % capacity);
    const older = state.subarray(oldest, HEAD.size + 2 * count);
    out[at] = count;
    out.set(older, at + 1);
    out.set(state.subarray(HEAD.size, oldest), at + 1 + older.length);
    return at + 1 + 2 * count;
  }

  private push(x: number, y: number): void {
    const at = HEAD.size + 2 * (this.state[HEAD.points]++ % this.capacity);
    this.state[at] = x;
    this.state[at + 1] = y;
  }
}
