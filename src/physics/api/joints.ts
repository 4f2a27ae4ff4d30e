import { length } from '../../math/vec2';
import { COORDINATE, LAW } from '../codes';
import { jointForce } from '../forces/report';
import { measure, measured, MEASURED, measureViolation } from '../joints/coordinates';
import { addJoint, addPin, addRow, type Coordinate, coordinateValue, type Ends, type RowLaw } from '../joints/create';
import { addServo, type ServoSetting, steerServo } from '../joints/servo';
import { CARRIED_ERROR } from '../tuning';
import { carryJoint } from '../world/carry';
import { breakJoint, clearAwayBroken, wake } from '../world/edits';
import type { State } from '../world/state';
import { rowEnergy } from '../world/totals';
import { type OtherEngine, SOLVER } from './internals';

/**
 * `engine.joints`. A joint is a few rows, each of which holds one `Coordinate` to one law, so a new type of joint is a
 * new combination and needs nothing of the solver.
 *
 * A joint has no force until a step has found it. Reports take it from `loaded`, which is this engine, or before the
 * first step one that was built in the same way and has taken a trial step.
 */
export class JointApi {
  constructor(private readonly state: State) {}

  /** Begins a joint. The rows that are added next belong to it. */
  add(breakForce?: number): number {
    return addJoint(this.state, breakForce);
  }

  /** Returns the coordinate's value at rest. A row that starts violated is brought there gently. */
  addRow(coordinate: Coordinate, law: RowLaw): number {
    const row = addRow(this.state, coordinate, law);
    return this.state.rows.rest[row];
  }

  /** Adds the two rows that keep the ends together. */
  addPin(ends: Ends): void {
    addPin(this.state, ends);
  }

  /** Adds the rows that draw the ends together, and b's angle less a's to `angle`, as far as `steerServo` lets them. */
  addServo(ends: Ends, angle: number | undefined): void {
    addServo(this.state, ends, angle);
  }

  /** Call it before each step. */
  steerServo(joint: number, setting: ServoSetting): void {
    steerServo(this.state, joint, setting);
  }

  /** For the newest joint, if it is a gear: this times its row's force is the force that is reported, and that breaks it. */
  setToothFactor(factor: number): void {
    this.state.joints.toothFactor[this.state.joints.count - 1] = factor;
  }

  /** A coordinate's value now, without its `plus`. */
  measure(coordinate: Coordinate): number {
    return coordinateValue(this.state, coordinate);
  }

  /** Wakes its bodies, unless the motor is set so already. */
  setMotor(joint: number, speed: number, greatestForce: number): void {
    const { rows, joints } = this.state;
    for (let row = joints.firstRow[joint]; row < joints.firstRow[joint] + joints.rowCount[joint]; row++) {
      const isSame = rows.speed[row] === speed && rows.greatestForce[row] === greatestForce;
      if (rows.law[row] !== LAW.MOTOR || isSame) continue;
      rows.speed[row] = speed;
      rows.greatestForce[row] = greatestForce;
      wake(this.state, rows.a[row]);
      wake(this.state, rows.b[row]);
    }
  }

  /** Gives its spring these values, and wakes its bodies. */
  setSpring(joint: number, spring: { stiffness: number; damping: number; rest: number }): void {
    const { rows } = this.state;
    for (const row of this.rowsOf(joint)) {
      if (rows.law[row] !== LAW.SPRING) continue;
      rows.stiffness[row] = spring.stiffness;
      rows.damping[row] = spring.damping;
      rows.rest[row] = spring.rest;
    }
    this.wakeBodies(joint);
  }

  setBreakForce(joint: number, force: number): void {
    this.state.joints.breakForce[joint] = force;
    this.wakeBodies(joint);
  }

  /** Changes gear where the bodies now stand. `toothFactor` is as in `setToothFactor`. */
  setRatio(joint: number, ratio: number, toothFactor: number): void {
    const { state } = this;
    const { rows, joints } = state;
    const row = joints.firstRow[joint] + 1;
    measure(state, rows.term[row]);
    rows.rest[row] += (ratio - rows.ratio[row]) * measured[MEASURED.VALUE];
    rows.ratio[row] = ratio;
    joints.toothFactor[joint] = toothFactor;
    this.wakeBodies(joint);
  }

  /** Makes a gear hold its bodies as they now stand, unless it does so already. */
  remesh(joint: number): void {
    const { state } = this;
    const row = state.joints.firstRow[joint] + 1;
    measureViolation(state, row);
    const error = measured[MEASURED.VALUE];
    if (Math.abs(error) > CARRIED_ERROR * state.rows.scale[row]) state.rows.rest[row] += error;
  }

  /** What its spring holds, J. */
  energyOf(joint: number): number {
    return this.rowsOf(joint).reduce((sum, row) => sum + rowEnergy(this.state, row), 0);
  }

  /** Breaks it, unless it is broken already. */
  letGo(joint: number): void {
    if (!this.isIntact(joint)) return;
    breakJoint(this.state, joint);
    clearAwayBroken(this.state);
  }

  isIntact(joint: number): boolean {
    return this.state.joints.intact[joint] === 1;
  }

  /** For a joint whose first row is on a rail: how far along it the bead is. */
  distanceAlongRail(joint: number): number {
    return this.state.rows.along[this.state.joints.firstRow[joint]];
  }

  /** Tension for what acts along a line, the force between a gear's teeth, and otherwise the size of the force on `body`. */
  forceOf(joint: number, body: number, loaded: OtherEngine): number {
    const { rows, joints } = this.state;
    const { force } = loaded[SOLVER].rows;
    if (!joints.intact[joint]) return 0;
    const first = joints.firstRow[joint];
    const main = rows.law[first] === LAW.TERM ? first + 1 : first;
    if (joints.toothFactor[joint] > 0) return Math.abs(force[main]) * joints.toothFactor[joint];
    if (rows.coordinate[main] === COORDINATE.DISTANCE) return 0 - force[main];
    return length(jointForce(this.state, loaded[SOLVER], joint, body));
  }

  /** On its second body, from its rows that hold an angle alone. */
  torqueOf(joint: number, loaded: OtherEngine): number {
    const { firstRow, rowCount, toothFactor } = this.state.joints;
    const { coordinate, force } = loaded[SOLVER].rows;
    let sum = 0;
    for (let row = firstRow[joint]; row < firstRow[joint] + rowCount[joint]; row++) {
      if (coordinate[row] === COORDINATE.ANGLE && toothFactor[joint] === 0) sum += force[row];
    }
    return sum;
  }

  /** Takes over the loads of `old` in the previous engine. A broken joint stays broken. */
  carry(joint: number, previous: OtherEngine, old: number): void {
    carryJoint(previous[SOLVER], old, this.state, joint);
  }

  /** Makes joints and springs whole again, and unloaded. Their bodies must be absent. */
  mend(jointIndices: readonly number[], springIndices: readonly number[]): void {
    const { joints, rows, shapes, springs } = this.state;
    clearAwayBroken(this.state);
    for (const spring of springIndices) springs.intact[spring] = 1;
    for (const joint of jointIndices) {
      joints.intact[joint] = 1;
      if (joints.shape[joint] >= 0) shapes.enabled[joints.shape[joint]] = 1;
      for (const row of this.rowsOf(joint)) rows.force[row] = 0;
    }
  }

  private rowsOf(joint: number): number[] {
    const { firstRow, rowCount } = this.state.joints;
    return Array.from({ length: rowCount[joint] }, (_, place) => firstRow[joint] + place);
  }

  private wakeBodies(joint: number): void {
    const { a, b } = this.state.rows;
    for (const row of this.rowsOf(joint)) for (const body of [a[row], b[row]]) wake(this.state, body);
  }
}
