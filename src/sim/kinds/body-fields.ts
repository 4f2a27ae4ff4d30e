import { hullsOf, surfaceOf } from '../../scene/contact';
import { parsePath, valueAt } from '../../scene/field-path';
import type { Body } from '../../scene/kinds/body';
import { bodyMass } from '../../scene/mass';
import { message, PlumbError } from '../../scene/message';
import { type FieldValue, isLookField, isSettable } from '../../scene/settable';
import { asBuilt } from '../build-body';
import type { Instance } from '../instances/instance';
import type { Prototype } from '../instances/registry';
import type { RunServices } from '../services';
import { Glide } from '../systems/drives/drives';
import { polarVelocity } from '../systems/drives/driving';

/** Brings the engine in line with the fields that a run sets on a body: on all its copies, or on one. */
export class BodyFields {
  /** For each of the convex pieces that the engine has, the place of its shape. */
  private shapeOfHull?: number[];
  /** From an edit in mid-run until the run resumes. */
  private carried?: { from: BodyFields; renumbered: ReadonlyMap<number, number> };

  constructor(
    private readonly design: Body,
    private readonly prototype: Prototype,
    private readonly run: RunServices,
  ) {}

  setOwn(index: number, field: string, value: FieldValue): void {
    const { assembly, registry } = this.run;
    if (field === 'motion' && asBuilt(assembly, this.design).motion !== 'dynamic') {
      const { id } = this.design;
      const problem = message('{{id}}.{{field}} cannot be set to {{value}} during a run.', {
        id,
        field,
        value: `${value}`,
      });
      throw new PlumbError({ ...problem, objectId: id });
    }
    const instance = registry.instanceOf(index);
    this.giveOwn(instance, { ...instance.state.own, [field]: value });
    this.apply(index, field);
  }

  /** A body that comes back does so as it started. */
  clearOwn(index: number): void {
    const instance = this.run.registry.existingInstance(index);
    const own = instance?.state.own;
    if (!own || instance.state.serial > 0) return;
    this.giveOwn(instance, undefined);
    for (const field of Object.keys(own)) this.apply(index, field);
  }

  /** A value for all of them is about to take the place of what any has of its own. */
  dropOwn(field: string): void {
    for (const instance of this.owning()) {
      const { [field]: dropped, ...rest } = instance.state.own ?? {};
      if (dropped !== undefined) this.giveOwn(instance, rest);
    }
  }

  /** The original is changed even while it is gone, since it may come back. */
  sharedChanged(field: string): void {
    const { prototype, run } = this;
    if (!this.carried) for (const instance of this.owning()) this.giveOwn(instance, instance.state.own);
    for (const index of new Set([prototype.model, ...run.registry.membersOf(prototype)])) this.apply(index, field);
  }

  carryFrom(from: BodyFields, renumbered: ReadonlyMap<number, number>): void {
    this.carried = { from, renumbered };
  }

  /** What was set on one copy stays set, unless it is what was edited. */
  resume(): void {
    if (!this.carried) return;
    const { from, renumbered } = this.carried;
    this.carried = undefined;
    const isKept = ([field]: [string, FieldValue]): boolean =>
      isSettable(this.design, field) &&
      (field !== 'motion' || this.run.live.mayChange(this.design.id, field)) &&
      valueAt(this.design, parsePath(field)) === valueAt(from.design, parsePath(field));
    for (const instance of this.owning()) {
      const kept = Object.entries(instance.state.own ?? {}).filter(isKept);
      this.giveOwn(instance, Object.fromEntries(kept));
      for (const [field] of kept) this.apply(instance.index, field);
    }
    if (this.design.motion !== 'static') return;
    // The new engine had these as static, and so took over no velocity.
    const [before, { bodies }] = [from.run.context.engine.bodies, this.run.context.engine];
    for (const old of from.run.registry.membersOf(from.prototype)) {
      const index = renumbered.get(old);
      if (index === undefined || bodies.isStatic(index) || this.run.assembly.tracked.has(this.design.id)) continue;
      const { vx, vy, omega } = before.motionOf(old);
      bodies.setVelocity(index, vx, vy);
      bodies.setSpin(index, omega);
    }
  }

  /** Those that do not simply share the body. */
  private owning(): Instance[] {
    const { model, slots } = this.prototype;
    return [this.run.registry.existingInstance(model), ...slots].filter(
      (instance): instance is Instance => (instance?.state.own ?? instance?.state.piece) !== undefined,
    );
  }

  /** A motion holds on to its drive, so another drive needs another motion, which goes on from the first. */
  private giveOwn(instance: Instance, own: Instance['state']['own']): void {
    const { body, motion } = instance;
    instance.setOwn(own);
    if (!motion || instance.body.drive === body.drive) return;
    this.run.registry.attachMotion(instance);
    if (instance.motion?.state.length === motion.state.length) instance.motion.state.set(motion.state);
  }

  private apply(index: number, path: string): void {
    const [field, , ofShape] = parsePath(path);
    if (field === 'variables' || isLookField(path)) return;
    const { registry, assembly } = this.run;
    const { bodies } = assembly.engine;
    const body = registry.bodyOf(index)!;
    const key = field === 'shapes' ? ofShape : field;
    const instance = registry.existingInstance(index);
    if (key === 'gravityScale') bodies.setGravityScale(index, body.gravityScale);
    else if (key === 'torque') bodies.setTorque(index, body.torque);
    else if (key === 'force') bodies.setForce(index, ...body.force);
    else if (key === 'angularDamping') bodies.setAngularDamping(index, body.angularDamping);
    else if (key === 'air' || key === 'groundFriction') bodies.setResistance(index, assembly.resistance(body));
    else if (key === 'motion' || key === 'fixedRotation') this.changeMotion(index, body, key);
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
    } else if (key in surfaceOf(body) && instance?.state.piece) {
      const each = body.shapes.flatMap((shape) =>
        hullsOf({ ...body, motion: 'dynamic' }, shape).map(() => surfaceOf(body, shape)),
      );
      bodies.setSurfaces(index, each);
    } else if (key in surfaceOf(body)) {
      const built = asBuilt(assembly, this.design);
      this.shapeOfHull ??= built.shapes.flatMap((shape, place) => hullsOf(built, shape).map(() => place));
      bodies.setSurfaces(
        index,
        this.shapeOfHull.map((place) => surfaceOf(body, body.shapes[place])),
      );
    }
    bodies.wake(index);
  }

  /** A drive moves only a kinematic body, and takes it up where it is. */
  private changeMotion(index: number, body: Body, key: string): void {
    const { registry, assembly } = this.run;
    if (assembly.tracked.has(body.id) || (key !== 'motion' && body.motion !== 'dynamic')) return;
    assembly.engine.bodies.setMotion(index, body.motion, body.fixedRotation);
    const instance = registry.existingInstance(index);
    if (!instance || key !== 'motion') return;
    registry.attachMotion(instance);
    registry.tellMotion(index);
  }
}
