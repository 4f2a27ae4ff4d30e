import { pulleyLength } from '../../../math/pulley';
import type { Ends, Engine } from '../../../physics';
import type { Joint } from '../../../scene/kinds/joint';
import { type SPAN_TENSIONS, spanCount } from '../../../scene/kinds/joint/pulley';
import { jointTypeOf } from '../../../scene/kinds/joint/types';
import { message, PlumbError } from '../../../scene/message';
import type { Assembly } from '../../assembly';
import { CONNECTOR_BLOCK } from '../../blocks';
import { isCutting, type SimInput } from '../../input';
import type { ForceType, Quantities, QuantitiesOf, SimObject } from '../../object';
import type { RunServices } from '../../services';
import { excludeEnds, isHandedOn, isSnipped, writeConnectorBlock } from '../connector';
import { SimCord } from './cord';
import { motorDirection } from './motor-keys';
import { addJointRows, toothFactor } from './rows';

export class SimJoint implements SimObject {
  /** In the engine. */
  index = -1;
  private built!: Ends;
  private springZero = 0;
  readonly joint: Joint;
  readonly forceType: ForceType;
  private readonly assembly: Assembly;
  /** Of a pulley that runs over wheels. */
  private cord?: SimCord;

  constructor(
    design: Joint,
    private readonly run: RunServices,
  ) {
    this.joint = run.live.get(design);
    this.forceType = jointTypeOf(design).forceIsTension ? 'tension' : 'joint';
    this.assembly = run.assembly;
  }

  /** A piece may have taken one over. */
  private get ends(): Ends {
    return this.assembly.engine.heirs.ofJoint(this.index, this.built);
  }

  connect(): void {
    const { joint, assembly } = this;
    const { a, b } = (this.built = { a: assembly.attach(joint.a, joint.id), b: assembly.attach(joint.b, joint.id) });
    this.index = assembly.engine.joints.add(joint.breakForce);
    this.springZero = addJointRows(joint, this.ends, this.run);
    assembly.tie(a, b);
    excludeEnds(assembly, joint, this.ends, this.index);
    if (joint.type === 'pulley' && !joint.over) this.cord = new SimCord(joint, this.index, assembly);
  }

  holdsPieceOf(body: number): boolean {
    return isHandedOn(body, this.built, this.ends);
  }

  input(event: SimInput): void {
    const { engine } = this.assembly;
    if (this.joint.type === 'string' && isCutting(event, this.joint.id) && isSnipped(engine, this.ends, event))
      engine.joints.letGo(this.index);
  }

  quantities(): QuantitiesOf<'joint'> {
    const { assembly } = this;
    return {
      ...this.spanTensions(),
      length: () => this.length(),
      force: () => this.force(assembly.loaded()),
      torque: () => assembly.engine.joints.torqueOf(this.index, assembly.loaded()),
    };
  }

  frameSize(): number {
    return this.cord?.frameSize ?? CONNECTOR_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    const { engine } = this.assembly;
    const ends = this.joint.type === 'rail' ? { a: this.ends.b, b: this.ends.b } : this.ends;
    writeConnectorBlock(engine, ends, engine.joints.isIntact(this.index), this.force(engine), values, at);
    this.cord?.writeFrame(values, at);
  }

  /** Sets its motor going as its speed and its keys say. */
  runMotor(): void {
    const { joint, index } = this;
    const { engine, player } = this.run.context;
    if (!('motor' in joint) || !joint.motor) return;
    const { motor } = joint;
    const direction = motor.keys ? motorDirection(motor.keys, player) : 1;
    const limit =
      ('maxTorque' in motor ? motor.maxTorque : 'maxForce' in motor ? motor.maxForce : undefined) ?? Infinity;
    engine.joints.setMotor(index, (direction ?? 0) * motor.speed, direction === undefined ? 0 : limit);
  }

  sever(): void {
    this.assembly.engine.joints.letGo(this.index);
  }

  potentialEnergy(): number {
    return this.assembly.engine.joints.energyOf(this.index);
  }

  /** Its length and its limits have winches, which read them before each step. */
  fieldChanged(field: string): void {
    const { joint, index, assembly } = this;
    const { joints } = assembly.engine;
    if (field.startsWith('motor.')) this.runMotor();
    else if (field === 'breakForce') joints.setBreakForce(index, joint.breakForce ?? Infinity);
    else if (joint.type === 'servo')
      for (const { body } of [this.ends.a, this.ends.b]) assembly.engine.bodies.wake(body);
    else if (joint.type === 'gear') joints.setRatio(index, joint.ratio, toothFactor(joint, this.ends, assembly));
    else if (field.startsWith('spring.') && 'spring' in joint && joint.spring)
      joints.setSpring(index, { ...joint.spring, rest: this.springZero + joint.spring.rest });
  }

  checkFields(): void {
    const { joint } = this;
    if (!('limits' in joint) || !joint.limits || joint.limits.min <= joint.limits.max) return;
    const problem = message('{{id}}: limits.min must not be greater than limits.max.', { id: joint.id });
    throw new PlumbError({ ...problem, objectId: joint.id });
  }

  carryFrom(previous: SimJoint): void {
    if (previous.joint.type === this.joint.type)
      this.assembly.engine.joints.carry(this.index, previous.assembly.engine, previous.index);
    if (this.cord && previous.cord) this.cord.carryFrom(previous.cord);
    else this.joinRun();
  }

  /** A gear that is new, or has a new ratio, meshes where its wheels have turned to. */
  joinRun(): void {
    if (this.joint.type === 'gear') this.assembly.engine.joints.remesh(this.index);
    this.cord?.joinRun();
  }

  private spanTensions(): Record<keyof typeof SPAN_TENSIONS, Quantities[string]> {
    const { joint, assembly } = this;
    const tension = (span: number): number =>
      this.cord?.tension(span, assembly.loaded()) ??
      this.force(assembly.loaded()) * (span > 0 && 'ratio' in joint ? joint.ratio : 1);
    const readers = Array.from({ length: spanCount(joint) }, (_, span) => [`tension${span + 1}`, () => tension(span)]);
    return Object.fromEntries(readers);
  }

  private length(): number {
    const { joint, ends } = this;
    const { engine } = this.assembly;
    if (joint.type === 'rail') return engine.joints.distanceAlongRail(this.index);
    if (this.cord) return this.cord.length();
    if (joint.type !== 'pulley' || !joint.over) return engine.bodies.distanceBetween(ends);
    return pulleyLength(
      { over: joint.over, ratio: joint.ratio },
      engine.bodies.worldPoint(ends.a),
      engine.bodies.worldPoint(ends.b),
    );
  }

  private force(loaded: Engine): number {
    return (
      this.cord?.greatestTension(loaded) ?? this.assembly.engine.joints.forceOf(this.index, this.ends.b.body, loaded)
    );
  }
}
