import { hypot } from '../../math/portable';
import type { Vec2 } from '../../math/vec2';
import type { Attachment } from '../../physics';
import type { Anchor } from '../../scene/anchor';
import { parsePath, setValueAt, valueAt } from '../../scene/field-path';
import type { ForceQuantity } from '../../scene/force-quantities';
import { type Body, movesByItself } from '../../scene/kinds/body';
import {
  type FieldValue,
  isPoseField,
  isStateField,
  STATE_FIELDS,
  STATE_NAMES,
  type StateName,
} from '../../scene/settable';
import type { Assembly } from '../assembly';
import { buildBody } from '../build-body';
import { measureForces, netForce } from '../forces';
import { BODY_BLOCK } from '../blocks';
import { prototypeBlock } from '../instances/frame';
import type { Prototype } from '../instances/registry';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';
import { accelerationOf } from '../systems/drives/driving';
import { Follower } from '../systems/drives/follower';
import { BodyFields } from './body-fields';

const RATES = [
  ['x', 'vx'],
  ['y', 'vy'],
  ['angle', 'omega'],
] as const;

export class SimBody implements SimObject {
  /** In the engine. */
  readonly index: number;
  private readonly assembly: Assembly;
  private readonly prototype: Prototype;
  private readonly fields: BodyFields;

  constructor(
    readonly body: Body,
    private readonly run: RunServices,
  ) {
    this.assembly = run.assembly;
    this.index = buildBody(run.assembly, body);
    this.prototype = run.registry.register(run.live.get(body), this.index);
    this.fields = new BodyFields(body, this.prototype, run);
  }

  attach(anchor: Anchor): Attachment {
    return this.assembly.engine.bodies.attachLocal(this.index, anchor.point);
  }

  /** Or those of one of its copies. */
  quantities(index = this.index): QuantitiesOf<'body'> {
    const { assembly, prototype } = this;
    const { registry } = this.run;
    const { bodies, totals } = assembly.engine;
    const acceleration = (): Vec2 => {
      const motion = registry.existingInstance(index)?.motion;
      if (!bodies.isDynamic(index)) return motion ? accelerationOf(motion, assembly.scene.world.timeStep) : [0, 0];
      const [x, y] = netForce(assembly, index);
      const { mass } = bodies.bulkOf(index);
      return [x / mass, y / mass];
    };
    const speed = (): number => {
      const { vx, vy } = bodies.motionOf(index);
      return hypot(vx, vy);
    };
    const progress = (): number => {
      const motion = registry.existingInstance(index)?.motion;
      return motion instanceof Follower ? motion.progress : 0;
    };
    const grounded = (): number => Number(bodies.isPresent(index) && registry.existingInstance(index)?.state.grounded);
    const copies = (): number => registry.membersOf(prototype).filter((member) => member !== index).length;
    const own = Object.keys(this.body.variables ?? {}).map((name) => [
      name,
      () => registry.bodyOf(index)!.variables![name],
    ]);
    return {
      ...Object.fromEntries(own),
      x: () => bodies.poseOf(index).x,
      y: () => bodies.poseOf(index).y,
      angle: () => bodies.poseOf(index).angle,
      vx: () => bodies.motionOf(index).vx,
      vy: () => bodies.motionOf(index).vy,
      omega: () => bodies.motionOf(index).omega,
      speed,
      mass: () => bodies.bulkOf(index).mass,
      inertia: () => bodies.bulkOf(index).inertia,
      ax: () => acceleration()[0],
      ay: () => acceleration()[1],
      acceleration: () => hypot(...acceleration()),
      normalForce: this.forceReader({ type: 'normal', aspect: 'size' }),
      frictionForce: this.forceReader({ type: 'friction', aspect: 'size' }),
      px: () => totals.momentumX(index),
      py: () => totals.momentumY(index),
      angularMomentum: () => totals.angularMomentum(index),
      kinetic: () => totals.kineticEnergy(index),
      gravitational: () => totals.gravitationalEnergy(index),
      progress: this.body.follow && progress,
      grounded: this.body.control?.type === 'platformer' ? grounded : undefined,
      copies: prototype.isCopied ? copies : undefined,
    };
  }

  forceReader(quantity: ForceQuantity): () => number {
    if (quantity.aspect === 'work') return this.run.work.reader(this.body.id, quantity);
    return () => measureForces(this.assembly, this.index, quantity);
  }

  frameSize(): number {
    return BODY_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    this.assembly.engine.bodies.write(this.index, values, at, BODY_BLOCK);
  }

  block(): Float64Array | undefined {
    return prototypeBlock(this.prototype, this.run.registry, this.run.context);
  }

  /** It moves the body's copies too. A template's is also a setting, as copies to come start from it. */
  setState(field: string, value: FieldValue): boolean {
    this.fields.dropOwn(field);
    if (!isStateField(field)) return false;
    for (const index of this.run.registry.membersOf(this.prototype)) this.move(index, field, value as number);
    return !this.body.template;
  }

  place(field: string, value: number): void {
    if (this.assembly.engine.bodies.isPresent(this.index)) this.move(this.index, field, value);
  }

  setOwn(index: number, field: string, value: FieldValue): void {
    if (isStateField(field)) this.move(index, field, value as number);
    else this.fields.setOwn(index, field, value);
  }

  clearOwn(index: number): void {
    this.fields.clearOwn(index);
  }

  fieldChanged(field: string): void {
    if (!isStateField(field)) this.fields.sharedChanged(field);
  }

  resistanceChanged(): void {
    this.fields.sharedChanged('air');
  }

  resume(): void {
    this.fields.resume();
  }

  /**
   * A body that is under way keeps its motion when its start is edited, as when a longer rod lowers its bob. A number
   * that a formula gives is the exception, so that a slider always acts. A place that it gives is a new start, and
   * comes with its velocity: a pendulum that is put at 30° must not swing further.
   */
  carryFrom(previous: SimBody, renumbered: Map<number, number>): void {
    this.fields.carryFrom(previous.fields, renumbered);
    const [{ body }, { body: before }] = [this, previous];
    const isUnderWay = movesByItself(before) && !previous.assembly.newcomers.has(before.id);
    const edited: Partial<Record<StateName, number>> = {};
    for (const name of STATE_NAMES) {
      const field = STATE_FIELDS[name];
      const value = valueAt(body, parsePath(field)) as number;
      const isComputed = (body.formulas?.[field] ?? before.formulas?.[field]) !== undefined;
      if (value !== valueAt(before, parsePath(field)) && (isComputed || !isUnderWay)) edited[name] = value;
    }
    for (const [place, rate] of RATES) {
      if (isUnderWay && edited[place] !== undefined && body.formulas?.[STATE_FIELDS[place]] !== undefined)
        edited[rate] = valueAt(body, parsePath(STATE_FIELDS[rate])) as number;
    }
    const { bodies } = this.assembly.engine;
    if (body.fixedRotation) edited.omega = bodies.motionOf(this.index).omega;
    bodies.carry(this.index, previous.assembly.engine, previous.index, edited);
  }

  private move(index: number, field: string, value: number): void {
    const { bodies } = this.assembly.engine;
    const { x, y, angle } = bodies.poseOf(index);
    const { vx, vy, omega } = bodies.motionOf(index);
    const now = { position: [x, y], angle, velocity: [vx, vy], angularVelocity: omega };
    setValueAt(now, parsePath(field), value);
    if (isPoseField(field)) bodies.teleport(index, now.position[0], now.position[1], now.angle);
    if (bodies.isStatic(index)) return;
    bodies.setVelocity(index, now.velocity[0], now.velocity[1]);
    bodies.setSpin(index, now.angularVelocity);
    bodies.wake(index);
    this.run.registry.tellMotion(index);
  }
}
