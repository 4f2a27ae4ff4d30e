import { UNSET_FLOAT } from './unboxed';

/** The next substep is this share of what the last error allows, and at most this many times longer or shorter. */
const SAFETY = 0.85;
const MOST_CHANGE = 5;
/** In steps: the substep that crosses an edge, or a jump in a force, which no substep could follow accurately. */
const FIRST_CROSSING = 1e-10;
/** It grows with each crossing within a step, so that what hovers on an edge, and would cross without end, costs little. */
const CROSSING_GROWTH = 4;
/** In steps: the longest that crosses a jump. An edge needs no such bound, since its force is averaged over the crossing. */
const LONGEST_JUMP = 1 / 128;
/** The share of the foreseen time to an edge that is left for the error of foreseeing. It shrinks as the edge nears. */
const MARGIN = 0.01;

/**
 * Divides a step into substeps that are as long as their error allows. They close in on each edge, where a force starts or
 * stops, and cross it in one that is too short to matter. Set `left` and `begin`; then, until none is left, set
 * `clearance` and `choose`, try the substep, set `excess` and `judge`.
 */
export class Pace {
  /** Of the step, s. */
  left = UNSET_FLOAT;
  /** The substep that the error would allow. */
  stride = UNSET_FLOAT;
  /** The time until the nearest edge. */
  clearance = UNSET_FLOAT;
  /** The substep to try. One that crosses is always taken. */
  h = UNSET_FLOAT;
  isCrossing = false;
  /** How many times too long its error shows it to have been. */
  excess = UNSET_FLOAT;
  /** The most that a crossing may grow to. `begin` sets it, and it may then be lowered. */
  longestCrossing = UNSET_FLOAT;
  private crossing = UNSET_FLOAT;
  private longestJump = UNSET_FLOAT;
  private isCutShort = false;

  /** A longer first crossing, in steps, makes it quick and rough. */
  constructor(private readonly firstCrossing = FIRST_CROSSING) {}

  begin(): void {
    this.crossing = this.firstCrossing * this.left;
    this.longestCrossing = this.left;
    this.longestJump = Math.max(this.crossing, LONGEST_JUMP * this.left);
  }

  /** Makes the next substep take all that is left, whatever its error. */
  giveUp(): void {
    this.crossing = this.longestJump = this.left;
  }

  choose(): void {
    const { left, stride, clearance, crossing } = this;
    const even = stride >= left ? left : left / Math.ceil(left / stride);
    const clear =
      clearance === Infinity ? even : clearance * (1 - MARGIN * Math.min(1, clearance / stride)) - crossing / 4;
    this.isCutShort = clear < even;
    this.h = Math.min(even, clear);
    const shortest = this.isCutShort ? crossing : Math.min(crossing, this.longestJump);
    this.isCrossing = left <= shortest || !(this.h > shortest / 2);
    if (this.isCrossing) this.h = Math.min(left, shortest);
  }

  /** Returns whether the substep is taken. */
  judge(): boolean {
    const { h, excess } = this;
    if (this.isCrossing) {
      this.crossing = Math.max(this.crossing, Math.min(CROSSING_GROWTH * this.crossing, this.longestCrossing));
      this.stride = Math.max(this.stride, CROSSING_GROWTH * h);
    } else {
      const allowed = h * (excess < SAFETY * MOST_CHANGE ? Math.min(MOST_CHANGE, SAFETY / excess) : 1 / MOST_CHANGE);
      this.stride = this.isCutShort && excess <= 1 ? Math.max(this.stride, allowed) : allowed;
      if (!(excess <= 1)) return false;
    }
    this.left -= h;
    return true;
  }
}
