// Takes the bodies' own state over into the run that continues after an edit.
import { sameData } from '../../scene/field-path';
import type { Body } from '../../scene/kinds/body';
import { bodyMass } from '../../scene/mass';
import { findObject } from '../../scene/scene';
import type { Instance } from './instance';
import type { InstanceRegistry } from './registry';
import type { Context } from '../context';
import { polarVelocity } from '../systems/drives/driving';
import { Glide } from '../systems/drives/drives';

interface Bodies {
  registry: InstanceRegistry;
  context: Context;
}

/** Whether a motion's progress still means the same. Speeds and sizes may have changed. */
function isSameCourse(before: Body, after: Body): boolean {
  const course = ({ follow, drive }: Body): unknown[] => [
    follow && [follow.path, follow.offset, follow.mode === 'wait', follow.progress === undefined],
    drive?.type,
    drive?.type === 'velocity' && drive,
    drive?.type === 'glide' && drive.target,
  ];
  const isPlaced = after.drive?.type !== 'circle' && !after.follow;
  const start = ({ position, velocity }: Body): unknown => isPlaced && [position, velocity];
  return sameData([course(before), start(before)], [course(after), start(after)]);
}

/** From the place and the velocity that the engine has. */
function resumeMotion({ body: { drive }, index, motion }: Instance, { registry, context }: Bodies): void {
  const { bodies } = context.engine;
  if (motion && drive?.type === 'velocity') bodies.correctVelocity(index, ...polarVelocity(drive));
  registry.tellMotion(index);
  const { centerX, centerY } = bodies.motionOf(index);
  if (motion instanceof Glide && drive?.type === 'glide' && !drive.target) motion.aim(centerX, centerY);
}

function carryInstance(old: Instance, from: Bodies, instance: Instance, to: Bodies): void {
  const { bodies } = to.context.engine;
  const { index, state } = instance;
  const [before, after] = [from, to].map(({ context }) => findObject(context.scene, instance.body.id, 'body') as Body);
  // An original starts wherever the edited scene has it.
  const { x, y, angle, vx, vy, omega } = state.serial > 0 ? old.state : state;
  Object.assign(state, old.state, { index, model: state.model, slot: state.slot, x, y, angle, vx, vy, omega });
  to.registry.attachMotion(instance);
  if (old.motion && instance.motion?.constructor === old.motion.constructor && isSameCourse(before, after)) {
    // What follows a motion's progress is how its inputs were changing, which holds only while the drive is the same.
    const isSame =
      sameData(before.drive, after.drive) &&
      old.motion.hasInputs === instance.motion.hasInputs &&
      instance.motion.state.length === old.motion.state.length;
    instance.motion.state.set(old.motion.state.subarray(0, isSame || !old.motion.observe ? undefined : 1));
  } else {
    resumeMotion(instance, to);
  }
  if (old.trail?.state.length === instance.trail?.state.length) instance.trail?.state.set(old.trail?.state ?? []);
  to.registry.takeFirstPose(instance);
  if (!to.context.scene.world.attraction?.merge && state.scale === 1) return;
  bodies.enlarge(index, state.scale);
  if (bodyMass(before).mass !== bodyMass(after).mass) return;
  const { mass, inertia } = from.context.engine.bodies.bulkOf(old.index);
  bodies.setMass(index, mass, inertia, after.fixedRotation);
}

/** Adds each body that goes on to `renumbered`. */
export function carryInstances(from: Bodies, to: Bodies, renumbered: Map<number, number>): void {
  const { engine, scene } = to.context;
  const { bodies } = from.context.engine;
  for (const { body, model } of from.registry.allPrototypes()) {
    const edited = findObject(scene, body.id, 'body');
    if (!edited) continue;
    renumbered.set(model, to.context.indexOf(body.id));
    if (edited.template !== body.template) engine.bodies.setPresent(to.context.indexOf(body.id), !edited.template);
  }
  // A body that has just been given a drive goes on from where it is.
  for (const instance of to.registry.instances) resumeMotion(instance, to);
  for (const old of from.registry.instances) {
    const { index, serial } = old.state;
    if (!findObject(scene, old.body.id, 'body')) continue;
    const prototype = to.registry.prototypeCalled(old.body.id);
    const { x, y, angle } = bodies.poseOf(index);
    const { vx, vy } = bodies.motionOf(index);
    const instance =
      serial > 0
        ? to.registry.spawn(prototype, { position: [x, y], angle, velocity: [vx, vy] }, old.state.piece)
        : to.registry.instanceOf(prototype.model);
    if (serial > 0) engine.bodies.carryCopy(instance.index, from.context.engine, index);
    renumbered.set(index, instance.index);
    carryInstance(old, from, instance, to);
  }
  to.registry.serials = from.registry.serials;
}
