import { pulleyLength } from '../../../math/pulley';
import { length } from '../../../math/vec2';
import { exclude } from '../../../physics/world/create';
import { wake } from '../../../physics/world/edits';
import { jointForce } from '../../../physics/forces/report';
import { addJoint } from '../../../physics/joints/create';
import { COORDINATE, LAW } from '../../../physics/joints/table';
import { pointOf } from '../../../physics/world/queries';
import type { State } from '../../../physics/world/state';
import type { Joint } from '../../../scene/kinds/joint';
import type { Assembly } from '../../assembly';
import { carryJoint } from '../../carry';
import { CONNECTOR_BLOCK } from '../../frame';
import type { Quantities, SimObject } from '../../object';
import type { Run } from '../../run';
import { distanceBetween, type Ends, writeConnectorBlock } from '../connector';
import { addJointRows } from './rows';

export class SimJoint implements SimObject {
  /** In the engine. */
  index = -1;
  private ends!: Ends;
  readonly joint: Joint;
  private readonly assembly: Assembly;

  constructor(
    design: Joint,
    private readonly run: Run,
  ) {
    this.joint = run.live.get(design);
    this.assembly = run.assembly;
  }

  connect(): void {
    const { joint, assembly } = this;
    const { a, b } = (this.ends = { a: assembly.attach(joint.a), b: assembly.attach(joint.b) });
    this.index = addJoint(assembly.engine, joint.breakForce);
    addJointRows(joint, this.ends, assembly);
    assembly.tie(a, b);
    if (!joint.collide) exclude(assembly.engine, a.body, b.body, this.index);
  }

  quantities(): Quantities {
    const { assembly } = this;
    return {
      length: () => this.length(),
      force: () => this.force(assembly.loaded()),
      torque: () => {
        const { coordinate, force, term } = assembly.loaded().rows;
        return this.rows().reduce(
          (sum, row) => sum + (coordinate[row] === COORDINATE.ANGLE && term[row] < 0 ? force[row] : 0),
          0,
        );
      },
    };
  }

  frameSize(): number {
    return CONNECTOR_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    const { engine } = this.assembly;
    const ends = this.joint.type === 'rail' ? { a: this.ends.b, b: this.ends.b } : this.ends;
    writeConnectorBlock(engine, ends, engine.joints.intact[this.index], this.force(engine), values, at);
  }

  /** Sets its motor going as its speed and its keys say. */
  runMotor(): void {
    const { joint, index } = this;
    const { engine, player } = this.run.context;
    const { rows, joints } = engine;
    if (!('motor' in joint) || !joint.motor) return;
    const { motor } = joint;
    const direction = motor.keys ? player.axis(motor.keys.back, motor.keys.forward) : 1;
    const limit =
      ('maxTorque' in motor ? motor.maxTorque : 'maxForce' in motor ? motor.maxForce : undefined) ?? Infinity;
    const force = direction !== 0 || motor.keys?.brake ? limit : 0;
    for (let row = joints.firstRow[index]; row < joints.firstRow[index] + joints.rowCount[index]; row++) {
      const isSame = rows.speed[row] === direction * motor.speed && rows.greatestForce[row] === force;
      if (rows.law[row] !== LAW.MOTOR || isSame) continue;
      rows.speed[row] = direction * motor.speed;
      rows.greatestForce[row] = force;
      wake(engine, rows.a[row]);
      wake(engine, rows.b[row]);
    }
  }

  fieldChanged(): void {
    this.runMotor();
  }

  carryFrom(previous: SimJoint): void {
    if (previous.joint.type === this.joint.type)
      carryJoint(previous.assembly.engine, previous.index, this.assembly.engine, this.index);
  }

  private rows(): number[] {
    const { firstRow, rowCount } = this.assembly.engine.joints;
    return Array.from({ length: rowCount[this.index] }, (_, offset) => firstRow[this.index] + offset);
  }

  private length(): number {
    const { joint, ends } = this;
    const { engine } = this.assembly;
    if (joint.type === 'rail') return engine.rows.along[engine.joints.firstRow[this.index]];
    if (joint.type !== 'pulley') return distanceBetween(engine, ends);
    return pulleyLength(joint, pointOf(engine, ends.a.body, ends.a.arm), pointOf(engine, ends.b.body, ends.b.arm));
  }

  /** Tension for what acts along a line, the force between a gear's teeth, and otherwise the size of the force on b. */
  private force(loaded: State): number {
    const { engine } = this.assembly;
    const { rows, joints } = engine;
    if (!joints.intact[this.index]) return 0;
    const first = joints.firstRow[this.index];
    const main = rows.law[first] === LAW.TERM ? first + 1 : first;
    if (joints.toothFactor[this.index] > 0) return Math.abs(loaded.rows.force[main]) * joints.toothFactor[this.index];
    if (rows.coordinate[main] === COORDINATE.DISTANCE) return 0 - loaded.rows.force[main];
    return length(jointForce(engine, loaded, this.index, this.ends.b.body)?.force ?? [0, 0]);
  }
}
