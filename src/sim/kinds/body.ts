import { hypot } from '../../math/portable';
import type { Vec2 } from '../../math/vec2';
import type { Attachment } from '../../physics';
import type { Anchor } from '../../scene/anchor';
import { hullsOf, surfaceOf } from '../../scene/contact';
import { parsePath, sameData, setValueAt } from '../../scene/field-path';
import type { Body } from '../../scene/kinds/body';
import { isStateField } from '../../scene/settable';
import type { Assembly } from '../assembly';
import { buildBody } from '../build-body';
import { netForce } from '../forces';
import { BODY_BLOCK } from '../blocks';
import { prototypeBlock } from '../instances/frame';
import type { Prototype } from '../instances/registry';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';
import { polarVelocity } from '../systems/drives/driving';
import { Follower } from '../systems/drives/follower';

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
      const { ax, ay } = bodies.motionOf(index);
      if (!bodies.isDynamic(index)) return [ax, ay];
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
      normalForce: () => assembly.loaded().contacts.normalForceOn(index),
      frictionForce: () => assembly.loaded().contacts.frictionForceOn(index),
      px: () => totals.momentumX(index),
      py: () => totals.momentumY(index),
      angularMomentum: () => totals.angularMomentum(index),
      kinetic: () => totals.kineticEnergy(index),
      gravitational: () => totals.gravitationalEnergy(index),
      progress: this.body.follow && progress,
      copies: prototype.isCopied ? copies : undefined,
    };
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

  /** It moves the body's copies too. */
  setState(field: string, value: number): boolean {
    if (!isStateField(field)) return false;
    const { registry } = this.run;
    const { bodies } = this.assembly.engine;
    for (const index of registry.membersOf(this.prototype)) {
      const { x, y, angle } = bodies.poseOf(index);
      const { vx, vy, omega } = bodies.motionOf(index);
      const now = { position: [x, y], angle, velocity: [vx, vy], angularVelocity: omega };
      setValueAt(now, parsePath(field), value);
      if (/^(position|angle$)/.test(field)) bodies.teleport(index, now.position[0], now.position[1], now.angle);
      if (bodies.isStatic(index)) continue;
      bodies.setVelocity(index, now.velocity[0], now.velocity[1]);
      bodies.setSpin(index, now.angularVelocity);
      bodies.wake(index);
      registry.tellMotion(index);
    }
    return true;
  }

  fieldChanged(path: string): void {
    const [field] = parsePath(path);
    const { registry } = this.run;
    const { bodies } = this.assembly.engine;
    const { body } = this.prototype;
    for (const index of new Set([this.index, ...registry.membersOf(this.prototype)])) {
      if (field === 'gravityScale') bodies.setGravityScale(index, body.gravityScale);
      if (field === 'torque') bodies.setTorque(index, body.torque);
      if (field === 'force') bodies.setForce(index, ...body.force);
      if (field === 'mass' && body.mass !== undefined) {
        const { mass, inertia } = bodies.bulkOf(index);
        bodies.setMass(index, body.mass, (inertia * body.mass) / mass, body.fixedRotation);
      }
      if (field === 'drive' && body.drive?.type === 'velocity') {
        bodies.setVelocity(index, ...polarVelocity(body.drive));
        registry.tellMotion(index);
      }
      if (field === 'friction' || field === 'restitution') {
        this.shapeOfHull ??= body.shapes.flatMap((shape) => hullsOf(body, shape).map(() => shape));
        bodies.setCoefficients(
          index,
          this.shapeOfHull.map((shape) => surfaceOf(body, shape)),
        );
      }
      bodies.wake(index);
    }
  }

  /** Whatever the edit changed of the pose and velocity takes effect now; the rest goes on from where it has got to. */
  carryFrom(previous: SimBody): void {
    const { body } = this;
    const isNew = (key: keyof Body): boolean => !sameData(body[key], previous.body[key]);
    this.assembly.engine.bodies.carry(this.index, previous.assembly.engine, previous.index, {
      position: isNew('position') ? body.position : undefined,
      angle: isNew('angle') ? body.angle : undefined,
      hasNewVelocity: isNew('velocity'),
      hasNewSpin: isNew('angularVelocity') || body.fixedRotation,
    });
  }
}
