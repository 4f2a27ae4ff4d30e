import { hypot } from '../../math/portable';
import type { Instance } from '../instances/instance';
import type { InstanceRegistry } from '../instances/registry';
import type { Context } from '../context';
import { applyControl, headFor } from './controls/controls';
import { findFooting } from './controls/platformer/footing';
import { steerMotion } from './drives/driving';
import { FACING } from '../instances/sprite-frames';
import { carryBonds } from '../instances/bonds';
import { carryInstances } from '../instances/carry';
import type { RunServices } from '../services';
import type { System } from '../system';

/** In body sizes for each step: a slower sprite stands. */
const RUNNING_PACE = 2e-3;
/** Of a step's travel: a gliding body that is nearer than this has arrived. */
const ARRIVED = 1e-6;

function beforeStep(instance: Instance, registry: InstanceRegistry, context: Context): void {
  const { engine } = context;
  const { bodies } = engine;
  const { index, state } = instance;
  const present = bodies.isPresent(index);
  noteJumps(instance, context);
  const { x, y, angle } = bodies.poseOf(index);
  instance.trail?.record(present ? x : NaN, present ? y : NaN);
  if (!present) return;
  if (instance.motion) {
    steerMotion(instance, context);
    instance.angle = angle;
    bodies.followDriver(index);
  } else if (state.gliding) {
    const gap = headFor(instance, context, state.targetX, state.targetY, state.glideSpeed);
    if (gap > ARRIVED * state.glideSpeed * engine.settings.timeStep) return;
    engine.bodies.setVelocity(index, 0, 0);
    registry.stopGliding(instance);
  } else {
    applyControl(instance, context);
    limitSpeed(instance, registry, context);
  }
}

function limitSpeed({ body, index, motion }: Instance, registry: InstanceRegistry, { engine }: Context): void {
  if (!body.speedLimit || (motion && body.drive?.type !== 'acceleration' && body.drive?.type !== 'velocity')) return;
  const { vx, vy } = engine.bodies.motionOf(index);
  const speed = hypot(vx, vy);
  const allowed = Math.min(Math.max(speed, body.speedLimit.min), body.speedLimit.max ?? Infinity);
  if (speed === 0 || allowed === speed) return;
  engine.bodies.setVelocity(index, (vx * allowed) / speed, (vy * allowed) / speed);
  registry.tellMotion(index);
}

/** It keeps its facing on an exact diagonal, or it would flicker between two. */
function animate(instance: Instance, { engine }: Context): void {
  const { state, index, body } = instance;
  const { bodies, settings } = engine;
  state.animated += settings.timeStep;
  if (body.control?.type === 'platformer' && (body.sprite?.animations?.jump ?? body.sprite?.animations?.fall)) {
    const flight = state.grounded ? '' : state.leftY > state.carriedY ? 'jump' : 'fall';
    if (flight !== state.flight) state.animated = 0;
    state.flight = flight;
  }
  if (body.sprite?.facing === 'none') return;
  const motion = bodies.motionOf(index);
  const vx = motion.vx - state.carriedX;
  const vy = body.sprite?.facing === 'four' ? motion.vy : 0;
  const running = hypot(vx, vy) * settings.timeStep > RUNNING_PACE * bodies.bulkOf(index).size;
  if (running !== state.running) state.animated = 0;
  state.running = running;
  if (!running) return;
  const level = vx < 0 ? FACING.left : FACING.right;
  const upright = vy < 0 ? FACING.down : FACING.up;
  const lead = (Math.abs(vx) - Math.abs(vy)) / hypot(vx, vy);
  if (Math.abs(lead) > 0.1 || (state.facing !== level && state.facing !== upright))
    state.facing = lead >= 0 ? level : upright;
}

function afterStep(instance: Instance, registry: InstanceRegistry, context: Context): void {
  const { bodies, settings } = context.engine;
  if (!bodies.isPresent(instance.index)) return;
  instance.state.age += settings.timeStep;
  instance.motion?.advance(settings.timeStep);
  const { control } = instance.body;
  if (control?.type === 'platformer' && bodies.isDynamic(instance.index) && !instance.state.gliding)
    findFooting(instance, control, context.engine);
  limitSpeed(instance, registry, context);
  if (instance.body.sprite) animate(instance, context);
}

function noteJumps({ trail, index }: Instance, { engine }: Context): void {
  trail?.noteJumps(engine.bodies.jumpsOf(index));
}

type SavedInstances = ReturnType<InstanceRegistry['save']>;

/** Drives, steers and animates the bodies that do more than obey forces, and their copies. */
export class Instances implements System {
  readonly stopsWithGame = true;

  constructor(private readonly run: RunServices) {}

  connect(): void {
    this.run.registry.start();
  }

  resume(): void {
    this.run.context.engine.bodies.groups.noteStarts();
  }

  beforeStep(): void {
    const { registry, context } = this.run;
    for (let index = 0; index < registry.instances.length; index++)
      beforeStep(registry.instances[index], registry, context);
  }

  afterStep(): void {
    const { registry, context } = this.run;
    for (let index = 0; index < registry.instances.length; index++)
      afterStep(registry.instances[index], registry, context);
  }

  save(): SavedInstances {
    return this.run.registry.save();
  }

  load(saved: SavedInstances): void {
    this.run.registry.restore(saved);
  }

  carryFrom(previous: Instances, renumbered: Map<number, number>): void {
    carryInstances(previous.run, this.run, renumbered);
    carryBonds(previous.run.assembly.engine, this.run, renumbered);
  }
}

/** Once all else has moved, puts each body that is driven by a formula of the rest where that now has it. */
export class DrivenByOthers implements System {
  readonly stopsWithGame = true;

  constructor(private readonly run: RunServices) {}

  afterStep(): void {
    const { registry, context, formulas } = this.run;
    const { bodies, settings } = context.engine;
    let hasMoved = false;
    for (let place = 0; place < registry.instances.length; place++) {
      const instance = registry.instances[place];
      if (!instance.motion?.hasInputs || !bodies.isPresent(instance.index)) continue;
      instance.motion.observe?.(settings.timeStep);
      instance.angle = bodies.poseOf(instance.index).angle;
      bodies.followDriver(instance.index);
      hasMoved = true;
    }
    if (hasMoved) formulas.refresh();
  }
}

/** Leaves a gap in the trail of a body that the edges or the rules have put somewhere else. */
export class Trails implements System {
  constructor(private readonly run: RunServices) {}

  afterStep(): void {
    const { registry, context } = this.run;
    for (let index = 0; index < registry.instances.length; index++) noteJumps(registry.instances[index], context);
  }
}
