import { pulleyLength } from '../../math/pulley';
import { length } from '../../math/vec2';
import { exclude } from '../../physics/world/create';
import { jointForce } from '../../physics/forces/report';
import { addJoint } from '../../physics/joints/create';
import { COORDINATE, LAW } from '../../physics/joints/table';
import { pointOf } from '../../physics/world/queries';
import type { State } from '../../physics/world/state';
import type { Joint } from '../../scene/kinds/joint';
import type { Assembly } from '../assembly';
import { carryJoint } from '../carry';
import { CONNECTOR_BLOCK } from '../frame';
import type { Part, Quantities } from '../part';
import { distanceBetween, type Ends, writeConnectorBlock } from './connector';
import { addJointRows } from './joint-rows';

export class JointPart implements Part {
  /** In the engine. */
  index = -1;
  private ends!: Ends;

  constructor(
    readonly joint: Joint,
    readonly assembly: Assembly,
  ) {}

  /** The engine's row for its motor, or −1. */
  get motorRow(): number {
    return this.rows().find((row) => this.assembly.engine.rows.law[row] === LAW.MOTOR) ?? -1;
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

  carryFrom(previous: JointPart): void {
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
