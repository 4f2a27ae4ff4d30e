import { atan2 } from '../../math/portable';
import { UNSET_FLOAT } from '../../math/unboxed';

/** The line from a focus to a body, and how fast it changes. */
export const RAY = { x: 0, y: 1, vx: 2, vy: 3, size: 4 } as const;

const MAX_SECTORS = 48;
/** An orbit's rim takes 180 to 360 of them. */
const MAX_POINTS = 1024;
/** The rim gets a point each time that the motion has turned by this much, in radians: 2°. */
const BEND = 0.035;
const MAX_POINTS_PER_STEP = 16;
/** Of the line's length. The trembling of a body at rest would otherwise fill the rim. */
const LEAST_MOVE = 1e-3;
/** A sum of steps that falls short of an interval by this share of it has only been rounded. */
const ROUNDING = 1e-9;

/** `closed` sectors and `points` so far, the `time` into the open sector, and the velocity at the last point. */
const HEAD = { closed: 0, points: 1, time: 2, total: 3, vx: 4, vy: 5, size: 6 };
/** `start` is the number of its first point. */
const SECTOR = { start: 0, area: 1, size: 2 };
const FIRST_POINT = HEAD.size + MAX_SECTORS * SECTOR.size;

const sectorAt = (sector: number): number => HEAD.size + (sector % MAX_SECTORS) * SECTOR.size;
const pointAt = (point: number): number => FIRST_POINT + 2 * (point % MAX_POINTS);

/**
 * The areas that a line sweeps in equal times, and their rims, in two rings. An area is ∫½|r × v| dt by the trapezoid
 * rule. Under a central force r × v is constant, so that is as exact as the run is, however coarse the step.
 */
export class Sectors {
  readonly state = new Float64Array(FIRST_POINT + 2 * MAX_POINTS);
  private readonly interval: number;
  /** How far through the step `addPoint` looks, from 0 to 1. */
  private share = UNSET_FLOAT;

  constructor(
    interval: number,
    private readonly timeStep: number,
  ) {
    this.interval = Math.max(interval, timeStep);
  }

  /** NaN until a sector has been closed. */
  get lastArea(): number {
    const closed = this.state[HEAD.closed];
    return closed > 0 ? this.state[sectorAt(closed - 1) + SECTOR.area] : NaN;
  }

  get total(): number {
    return this.state[HEAD.total];
  }

  /** Takes in one step. Nothing is swept while either end is gone. */
  sweep(from: Float64Array, to: Float64Array): void {
    const { state, timeStep, interval } = this;
    const first = Math.abs(from[RAY.x] * from[RAY.vy] - from[RAY.y] * from[RAY.vx]) / 2;
    const last = Math.abs(to[RAY.x] * to[RAY.vy] - to[RAY.y] * to[RAY.vx]) / 2;
    if (!Number.isFinite(first + last)) return;
    const area = (timeStep * (first + last)) / 2;
    state[HEAD.total] += area;
    this.share = 0;
    if (state[HEAD.points] === 0) this.addPoint(from, to);
    const left = Math.max(0, interval - state[HEAD.time]);
    const closes = left <= timeStep + ROUNDING * interval;
    const end = closes ? Math.min(1, left / timeStep) : 1;
    const within = timeStep * end * (first + ((last - first) * end) / 2);
    state[sectorAt(state[HEAD.closed]) + SECTOR.area] += within;
    state[HEAD.time] = closes ? timeStep * (1 - end) : state[HEAD.time] + timeStep;

    const pieces = this.piecesFor(to);
    let piece = 1;
    for (; piece <= pieces && piece < end * pieces; piece++) {
      this.share = piece / pieces;
      this.addPoint(from, to);
    }
    if (closes) {
      this.share = end;
      this.addPoint(from, to);
      const next = sectorAt(++state[HEAD.closed]);
      state[next + SECTOR.start] = state[HEAD.points] - 1;
      state[next + SECTOR.area] = area - within;
    }
    for (; piece <= pieces; piece++) {
      this.share = piece / pieces;
      this.addPoint(from, to);
    }
  }

  /** The newest sectors that fit in one turn, as blocks.ts lays them out. */
  shown(): Float64Array {
    const { state } = this;
    const [closed, points] = [state[HEAD.closed], state[HEAD.points]];
    const values: number[] = [];
    let end = points;
    let turn = 0;
    for (let sector = closed; sector >= 0 && sector > closed - MAX_SECTORS; sector--) {
      const start = state[sectorAt(sector) + SECTOR.start];
      const rim: number[] = [];
      for (let point = Math.max(start, points - MAX_POINTS); point < end; point++) {
        const [x, y] = state.subarray(pointAt(point));
        const [lastX = x, lastY = y] = rim.slice(-2);
        turn += Math.abs(atan2(lastX * y - lastY * x, lastX * x + lastY * y));
        rim.push(x, y);
      }
      if (sector < closed && (turn > 2 * Math.PI + BEND || start < points - MAX_POINTS)) break;
      values.push(sector, state[sectorAt(sector) + SECTOR.area], rim.length / 2, ...rim);
      end = start + 1;
    }
    return Float64Array.from(values);
  }

  /** How many points the rim needs for this step. */
  private piecesFor(to: Float64Array): number {
    const { state } = this;
    const last = pointAt(state[HEAD.points] - 1);
    const dx = to[RAY.x] - state[last];
    const dy = to[RAY.y] - state[last + 1];
    if (dx * dx + dy * dy <= LEAST_MOVE * LEAST_MOVE * (to[RAY.x] * to[RAY.x] + to[RAY.y] * to[RAY.y])) return 0;
    const along = state[HEAD.vx] * to[RAY.vx] + state[HEAD.vy] * to[RAY.vy];
    const aside = Math.abs(state[HEAD.vx] * to[RAY.vy] - state[HEAD.vy] * to[RAY.vx]);
    // The tangent stands in for the angle. From rest there is none, and the next point gives the motion a direction.
    if (along <= 0) return along < 0 || aside > 0 ? MAX_POINTS_PER_STEP : 1;
    return Math.min(MAX_POINTS_PER_STEP, Math.floor(aside / along / BEND));
  }

  /** On the cubic that has the step's places and velocities at its ends. */
  private addPoint(from: Float64Array, to: Float64Array): void {
    const { state, share: s, timeStep } = this;
    const at = pointAt(state[HEAD.points]++);
    for (let axis = 0; axis < 2; axis++) {
      const rate = RAY.vx + axis;
      const bulge = timeStep * s * (1 - s) * ((1 - s) * from[rate] - s * to[rate]);
      state[at + axis] = from[axis] + s * s * (3 - 2 * s) * (to[axis] - from[axis]) + bulge;
      state[HEAD.vx + axis] = from[rate] + s * (to[rate] - from[rate]);
    }
  }
}
