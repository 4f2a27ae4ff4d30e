import { hypot } from '../../math/portable';
import type { Vec2 } from '../../math/vec2';
import type { Attachment } from '../../physics';
import type { Anchor } from '../../scene/anchor';
import { hullsOf, surfaceOf } from '../../scene/contact';
import { parsePath, setValueAt, valueAt } from '../../scene/field-path';
import type { ForceQuantity } from '../../scene/force-quantities';
import { type Body, movesByItself } from '../../scene/kinds/body';
import { bodyMass } from '../../scene/mass';
import { isPoseField, isStateField, STATE_FIELDS, STATE_NAMES, type StateName } from '../../scene/settable';
import type { Assembly } from '../assembly';
import { buildBody } from '../build-body';
import { measureForces, netForce } from '../forces';
import { BODY_BLOCK } from '../blocks';
import { prototypeBlock } from '../instances/frame';
import type { Prototype } from '../instances/registry';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';
import { Glide } from '../systems/drives/drives';
import { accelerationOf, polarVelocity } from '../systems/drives/driving';
import { Follower } from '../systems/drives/follower';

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
  /** For each of the convex pieces that the engine has. */
  private shapeOfHull?: Body['shapes'];

  constructor(
    readonly body: Body,
    private readonly run: RunServices,
  ) {
    this.assembly = run.assembly;
    this.index = buildBody(run.assembly, body);
    this.prototype = run.registry.register(run.live.get(body), this.index);
  }

  attach(anchor: Anchor): Attachment {
    return this.assembly.engine.bodies.attachLocal(this.index, anchor.point);
  }

  quantities(): QuantitiesOf<'body'> {
    const { index, assembly, prototype } = this;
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
    return {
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
  setState(field: string, value: number): boolean {
    if (!isStateField(field)) return false;
    for (const index of this.run.registry.membersOf(this.prototype)) this.move(index, field, value);
    return !this.body.template;
  }

  place(field: string, value: number): void {
    if (this.assembly.engine.bodies.isPresent(this.index)) this.move(this.index, field, value);
  }

  fieldChanged(path: string): void {
    const [field, , ofShape] = parsePath(path);
    const { registry } = this.run;
    const { bodies } = this.assembly.engine;
    const { body } = this.prototype;
    if (field === 'sprite' || isStateField(path)) return;
    for (const index of this.withCopies()) {
      const key = field === 'shapes' ? ofShape : field;
      const instance = registry.existingInstance(index);
      if (key === 'gravityScale') bodies.setGravityScale(index, body.gravityScale);
      else if (key === 'torque') bodies.setTorque(index, body.torque);
      else if (key === 'force') bodies.setForce(index, ...body.force);
      else if (key === 'angularDamping') bodies.setAngularDamping(index, body.angularDamping);
      else if (key === 'air' || key === 'groundFriction') bodies.setResistance(index, this.assembly.resistance(body));
      else if (key === 'mass' || key === 'density' || key === 'inertia') {
        // A body that has merged has more mass than its fields say, and has grown.
        const scale = instance?.state.scale ?? 1;
        const { mass, inertia } = bodyMass(body);
        const now = key === 'inertia' ? bodies.bulkOf(index).mass : mass;
        bodies.setMass(index, now, inertia * scale * scale, body.fixedRotation);
      } else if (key === 'drive' && body.drive?.type === 'velocity') {
        bodies.setVelocity(index, ...polarVelocity(body.drive));
        registry.tellMotion(index);
      } else if (path.startsWith('drive.target') && body.drive?.type === 'glide' && body.drive.target) {
        if (instance?.motion instanceof Glide && !instance.state.gliding) instance.motion.aim(...body.drive.target);
      } else if (key in surfaceOf(body)) {
        this.shapeOfHull ??= body.shapes.flatMap((shape) => hullsOf(body, shape).map(() => shape));
        bodies.setSurfaces(
          index,
          this.shapeOfHull.map((shape) => surfaceOf(body, shape)),
        );
      }
      bodies.wake(index);
    }
  }

  resistanceChanged(): void {
    const resistance = this.assembly.resistance(this.prototype.body);
    for (const index of this.withCopies()) this.assembly.engine.bodies.setResistance(index, resistance);
  }

  /**
   * A body that is under way keeps its motion when its start is edited, as when a longer rod lowers its bob. A number
   * that a formula gives is the exception, so that a slider always acts. A place that it gives is a new start, and
   * comes with its velocity: a pendulum that is put at 30° must not swing further.
   */
  carryFrom(previous: SimBody): void {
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

  /** The original is among them even while it is gone, since it may come back. */
  private withCopies(): Set<number> {
    return new Set([this.index, ...this.run.registry.membersOf(this.prototype)]);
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
