import { hypot } from '../../math/portable';
import { COORDINATE, LAW, MOTION } from '../codes';
import { isRigid } from '../joints/table';
import type { State } from '../world/state';

/**
 * Of a row's scale: a smaller error is a length typed to four digits, such as 1.414 for √2. It is under half of 1 mm in
 * 1 m, since two joints that disagree share the error.
 */
const NOTABLE_ERROR = 4e-4;
/** In seconds. A hard blow may leave a solve unconverged for less, which the next steps make good. */
const NOTABLE_TIME = 0.5;

/** A joint that is held away from what it asks, by metres or by radians. */
export interface Misfit {
  joint: number;
  error: number;
  isAngle: boolean;
}

/** What the solver could not do. The run goes on. */
export type Trouble =
  /** The joints of one mechanism that cannot all hold, each with its worst row. */
  | { type: 'contradiction'; misfits: Misfit[] }
  /** The bodies that are left deep in others or with open joints, from the one that has been so for the most `seconds`. */
  | { type: 'unsolved'; bodies: number[]; seconds: number };

const NONE: readonly Trouble[] = [];

/** The first of a pin's two rows, and its arms as they were built. */
interface Pin {
  row: number;
  ax: number;
  ay: number;
  bx: number;
  by: number;
}

export class TroubleFinder {
  private readonly pins: Pin[] = [];

  constructor(private readonly state: State) {}

  /** Before any projection. It moves an error that it cannot remove from a pin into the pin's arms, where it would hide. */
  notePins(): void {
    const { coordinate, law, armAX, armAY, armBX, armBY, count } = this.state.rows;
    for (let row = 0; row < count; row++) {
      if (law[row] === LAW.EQUAL && coordinate[row] === COORDINATE.OFFSET_X)
        this.pins.push({ row, ax: armAX[row], ay: armAY[row], bx: armBX[row], by: armBY[row] });
    }
  }

  /** With nothing to report it allocates nothing, so that it may be asked at every step. */
  find(): readonly Trouble[] {
    return this.isSuspect() ? [...this.unsolved(), ...this.contradictions()] : NONE;
  }

  private isSuspect(): boolean {
    const { rows, bodies } = this.state;
    for (let row = 0; row < rows.count; row++) if (rows.stuck[row]) return true;
    for (let body = 0; body < bodies.count; body++) if (bodies.unsolvedFor[body] >= NOTABLE_TIME) return true;
    for (let index = 0; index < this.pins.length; index++) {
      const { row, ax, ay, bx, by } = this.pins[index];
      if (rows.armAX[row] !== ax || rows.armAY[row] !== ay || rows.armBX[row] !== bx || rows.armBY[row] !== by)
        return true;
    }
    return false;
  }

  private contradictions(): Trouble[] {
    const { rows } = this.state;
    const misfits = new Map<number, Misfit>();
    const consider = (row: number, error: number): void => {
      if (!(error > NOTABLE_ERROR * rows.scale[row]) || !this.isHolding(row)) return;
      const joint = rows.joint[row];
      if (error > (misfits.get(joint)?.error ?? 0))
        misfits.set(joint, { joint, error, isAngle: rows.coordinate[row] === COORDINATE.ANGLE });
    };
    for (let row = 0; row < rows.count; row++)
      if (rows.stuck[row] && isRigid(rows.law[row])) consider(row, Math.abs(rows.error[row]));
    for (const { row, ax, ay, bx, by } of this.pins) {
      const onA = hypot(rows.armAX[row] - ax, rows.armAY[row] - ay);
      const moved = onA + hypot(rows.armBX[row] - bx, rows.armBY[row] - by);
      if (moved > 0) consider(row, moved);
    }
    return misfits.size === 0 ? [] : this.byMechanism(misfits.values());
  }

  /** A mechanism is the dynamic bodies that joints tie together. */
  private byMechanism(misfits: Iterable<Misfit>): Trouble[] {
    const { rows, joints, bodies } = this.state;
    const parents = Int32Array.from({ length: bodies.count }, (_, body) => body);
    const rootOf = (body: number): number => {
      while (parents[body] !== body) body = parents[body] = parents[parents[body]];
      return body;
    };
    /** For each joint, one of its dynamic bodies. */
    const movers = new Int32Array(joints.count).fill(-1);
    for (let row = 0; row < rows.count; row++) {
      const joint = rows.joint[row];
      for (const body of this.isHolding(row) ? [rows.a[row], rows.b[row]] : []) {
        if (bodies.motion[body] !== MOTION.DYNAMIC) continue;
        if (movers[joint] < 0) movers[joint] = body;
        parents[rootOf(body)] = rootOf(movers[joint]);
      }
    }
    const groups = new Map<number, Misfit[]>();
    for (const misfit of misfits) {
      const root = movers[misfit.joint] < 0 ? -1 : rootOf(movers[misfit.joint]);
      if (!groups.get(root)?.push(misfit)) groups.set(root, [misfit]);
    }
    return [...groups.values()].map((group) => ({ type: 'contradiction', misfits: group }));
  }

  private unsolved(): Trouble[] {
    const { unsolvedFor, present, count } = this.state.bodies;
    const bodies: number[] = [];
    for (let body = 0; body < count; body++) if (unsolvedFor[body] >= NOTABLE_TIME && present[body]) bodies.push(body);
    bodies.sort((a, b) => unsolvedFor[b] - unsolvedFor[a]);
    return bodies.length === 0 ? [] : [{ type: 'unsolved', bodies, seconds: unsolvedFor[bodies[0]] }];
  }

  private isHolding(row: number): boolean {
    const { rows, joints, bodies } = this.state;
    return (joints.intact[rows.joint[row]] & bodies.present[rows.a[row]] & bodies.present[rows.b[row]]) === 1;
  }
}
