import { cos, sin } from '../../math/portable';
import { List } from '../../math/table';
import { UnionFind } from '../../math/union-find';
import { BOND, COORDINATE, LAW, MOTION, ROLE } from '../codes';
import { addBond } from '../joints/bonds';
import { originX, originY } from '../world/bodies';
import { GROUND } from '../world/create';
import { placeOrigin, teleport } from '../world/edits';
import type { State } from '../world/state';
import type { LedgerApi } from './ledger';
import { TotalsApi } from './totals';

/** A body's origin, angle, velocity and spin. */
const START_WIDTH = 6;
/** The sine of an angle that is only rounding. */
const SQUARE = 1e-9;

/** A turn by `turn` about the point `from`, which then goes to `to`. */
export interface GroupMove {
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
  turn: number;
}

/**
 * `engine.bodies.groups`. A body's group is itself and every dynamic body that joints, springs, ropes, cloth, soft bodies
 * and bonds lead to from it. Any other static or kinematic body is part of the world. Call `find` first: the other
 * methods are about the group that it found.
 */
export class GroupApi {
  readonly members = new List();
  private readonly sets = new UnionFind();
  private readonly totals: TotalsApi;
  private starts: Float64Array | undefined;
  private seed = -1;
  private isAsBuilt = false;

  constructor(
    private readonly state: State,
    private readonly ledger: LedgerApi,
  ) {
    this.totals = new TotalsApi(state, ledger.potentials);
  }

  /** Grows whenever a group of several bodies is put somewhere else. The ground, which never jumps, keeps the count. */
  get leaps(): number {
    return this.state.bodies.jumps[GROUND];
  }

  /** Returns how many members it has. As it was built, a group has those that are absent, and no bonds. */
  find(body: number, isAsBuilt = false): number {
    const { members, sets } = this;
    const { count } = this.state.bodies;
    this.seed = body;
    this.isAsBuilt = isAsBuilt;
    members.count = 0;
    if (this.isLoose(body)) {
      members.push(body);
      return 1;
    }
    this.joinAll();
    const root = sets.find(body);
    for (let other = root; other < count; other++) if (sets.find(other) === root) members.push(other);
    return members.count;
  }

  /** Along x for 0 and y for 1: its centre of mass, or that of the body which is not dynamic and so leads it. */
  center(axis: number): number {
    const { bodies } = this.state;
    return this.mean(axis === 0 ? bodies.x : bodies.y);
  }

  /** Whether the world holds it against a shift along x for 0 or y for 1. A slider that runs that way does not. */
  isTied(axis: number): boolean {
    const { rows, joints, springs, links, bodies } = this.state;
    for (let row = 0; row < rows.count; row++) {
      const a = rows.a[row];
      if (!joints.intact[rows.joint[row]] || rows.law[row] === LAW.MOTOR || !this.leaves(a, rows.b[row])) continue;
      if (rows.coordinate[row] === COORDINATE.ANGLE) continue;
      if (rows.coordinate[row] !== COORDINATE.TRAVEL) return true;
      const along =
        axis === 0
          ? bodies.cos[a] * rows.axisX[row] - bodies.sin[a] * rows.axisY[row]
          : bodies.sin[a] * rows.axisX[row] + bodies.cos[a] * rows.axisY[row];
      if (Math.abs(along) > SQUARE) return true;
    }
    for (let spring = 0; spring < springs.count; spring++)
      if (springs.intact[spring] && this.leaves(springs.a[spring], springs.b[spring])) return true;
    for (let link = 0; link < links.count; link++)
      if (links.intact[link] && this.leaves(links.a[link], links.b[link])) return true;
    return false;
  }

  /**
   * Moves it as one rigid thing, through nothing. Its centre keeps its velocity, and the motion about that turns with it.
   * Bonds to the world let go, and joints to the world draw it back.
   */
  move({ fromX, fromY, toX, toY, turn }: GroupMove): void {
    const { state } = this;
    const { bodies, joints, rows } = state;
    const [c, s] = [cos(turn), sin(turn)];
    const [meanX, meanY] = [this.mean(bodies.vx), this.mean(bodies.vy)];
    const members = this.list();
    const bonds: [number, number][] = [];
    for (let joint = 0; state.shapes.hasSticky && joint < joints.count; joint++) {
      const [a, b] = [rows.a[joints.firstRow[joint]], rows.b[joints.firstRow[joint]]];
      if (joints.bond[joint] === BOND.HOLDING && this.has(a) && this.has(b)) bonds.push([a, b]);
    }
    const poses = members.map((body): [number, number, number] => {
      const [x, y] = [originX(bodies, body) - fromX, originY(bodies, body) - fromY];
      const turns = bodies.role[body] === ROLE.RIGID || bodies.inertia[body] > 0;
      return [toX + c * x - s * y, toY + s * x + c * y, bodies.angle[body] + (turns ? turn : 0)];
    });
    this.asOne(() => {
      // All are in place before any connector is measured.
      members.forEach((body, place) => placeOrigin(state, body, ...poses[place]));
      members.forEach((body, place) => teleport(state, body, ...poses[place]));
      for (const [a, b] of bonds) addBond(state, a, b);
      for (const body of turn === 0 ? [] : members) {
        const [vx, vy] = [bodies.vx[body] - meanX, bodies.vy[body] - meanY];
        [bodies.vx[body], bodies.vy[body]] = [meanX + c * vx - s * vy, meanY + s * vx + c * vy];
      }
    });
  }

  /** Its members, as an array to keep. */
  list(): number[] {
    return Array.from(this.members.items.subarray(0, this.members.count));
  }

  /** Books edits to several bodies as one. Between them, connectors are stretched as they never really are. */
  asOne(edit: () => void): void {
    const { ledger, totals } = this;
    const { isOpen } = ledger;
    const before = isOpen ? totals.energy() : 0;
    ledger.isOpen = false;
    edit();
    ledger.isOpen = isOpen;
    if (isOpen) ledger.addWork(totals.energy() - before);
    this.state.bodies.jumps[GROUND]++;
  }

  /** Notes how every body starts, once its joints have been assembled. Only the first call counts. */
  noteStarts(): void {
    if (this.starts) return;
    const { bodies } = this.state;
    const starts = (this.starts = new Float64Array(START_WIDTH * bodies.count));
    for (let body = 0; body < bodies.count; body++) {
      const pose = [originX(bodies, body), originY(bodies, body), bodies.angle[body]];
      starts.set([...pose, bodies.vx[body], bodies.vy[body], bodies.omega[body]], START_WIDTH * body);
    }
  }

  /** Within `asOne`: puts a body back as it started, if it was there then. */
  restart(body: number): void {
    const start = this.starts?.subarray(START_WIDTH * body, START_WIDTH * (body + 1));
    if (!start?.length) return;
    teleport(this.state, body, start[0], start[1], start[2]);
    const { vx, vy, omega, clothKick } = this.state.bodies;
    [vx[body], vy[body], omega[body]] = start.subarray(3);
    clothKick.fill(0, 3 * body, 3 * body + 3);
  }

  private has(body: number): boolean {
    return this.members.count === 1 ? body === this.seed : this.sets.find(body) === this.sets.find(this.seed);
  }

  /** Whether a connector between these two leads out of it. */
  private leaves(a: number, b: number): boolean {
    const { present } = this.state.bodies;
    return this.has(a) !== this.has(b) && present[a] === 1 && present[b] === 1;
  }

  private mean(column: Float64Array): number {
    const { mass, motion } = this.state.bodies;
    const { items, count } = this.members;
    if (count === 1 || motion[this.seed] !== MOTION.DYNAMIC) return column[this.seed];
    let sum = 0;
    let whole = 0;
    for (let place = 0; place < count; place++) {
      sum += mass[items[place]] * column[items[place]];
      whole += mass[items[place]];
    }
    return sum / whole;
  }

  /** Most bodies are joined to nothing, which is quicker to see than the groups of all. */
  private isLoose(body: number): boolean {
    const { rows, springs, bodies } = this.state;
    for (let row = 0; row < rows.count; row++) if (rows.a[row] === body || rows.b[row] === body) return false;
    for (let spring = 0; spring < springs.count; spring++)
      if (springs.a[spring] === body || springs.b[spring] === body) return false;
    return bodies.role[body] === ROLE.RIGID;
  }

  private mayJoin(body: number): boolean {
    const { motion, present } = this.state.bodies;
    return body === this.seed || (motion[body] === MOTION.DYNAMIC && (this.isAsBuilt || present[body] === 1));
  }

  /** Returns one of the two that may be in a group, if there is one. */
  private join(a: number, b: number): number {
    if (!this.mayJoin(a)) return b;
    if (this.mayJoin(b)) this.sets.join(a, b);
    return a;
  }

  private joinAll(): void {
    const { bodies, rows, joints, springs, links, softs } = this.state;
    this.sets.reset(bodies.count);
    for (let row = 0; row < rows.count; row++) {
      const joint = rows.joint[row];
      if (!joints.intact[joint] || (this.isAsBuilt && joints.bond[joint] !== BOND.NONE)) continue;
      let held = this.join(rows.a[row], rows.b[row]);
      for (let term = rows.term[row]; term >= 0; term = rows.term[term])
        held = this.join(held, this.join(rows.a[term], rows.b[term]));
    }
    for (let spring = 0; spring < springs.count; spring++)
      if (springs.intact[spring]) this.join(springs.a[spring], springs.b[spring]);
    for (let link = 0; link < links.count; link++) if (links.intact[link]) this.join(links.a[link], links.b[link]);
    for (let soft = 0; soft < softs.count; soft++)
      for (let place = 1; place < softs.bodyCount[soft]; place++)
        this.join(softs.firstBody[soft], softs.firstBody[soft] + place);
  }
}
