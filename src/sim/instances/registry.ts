import type { Vec2 } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { bodyContains } from '../../scene/kinds/body/geometry';
import { objectsOfKind, type Scene } from '../../scene/scene';
import { buildBody } from '../build-body';
import { Instance, type InstanceState, newInstanceState } from './instance';
import type { Context } from '../context';
import { driverOf, motionOf } from '../systems/drives/driving';
import type { Formulas } from '../systems/formulas/formulas';
import { Glide } from '../systems/drives/drives';
import { bodyOfPiece, type Piece } from './piece';
import type { SoftInstance } from './soft-instance';
import { type TrailFrame, TrailRecord } from './trail';

/** A body of the scene, with its copies. */
export interface Prototype {
  body: Body;
  model: number;
  /** Whether it is a template, or an emitter or a rule makes copies of it. */
  isCopied: boolean;
  /** By their place in a frame. */
  slots: (Instance | undefined)[];
}

export interface SavedInstance {
  state: InstanceState;
  motion?: Float64Array;
  trail?: Float64Array;
}

const hasBehaviour = ({ follow, drive, control, speedLimit, trail, sprite }: Body): boolean =>
  (follow ?? drive ?? control ?? speedLimit ?? trail ?? sprite) !== undefined;

function copiedIds(scene: Scene): Set<string | undefined> {
  const spawned = objectsOfKind(scene, 'rule').flatMap((rule) =>
    rule.do.flatMap((action) => (action.type === 'spawn' ? action.body : [])),
  );
  return new Set([...objectsOfKind(scene, 'emitter').map(({ copies }) => copies), ...spawned]);
}

/** The scene's bodies as they come, go and are copied. */
export class InstanceRegistry {
  /** From the oldest. */
  instances: Instance[] = [];
  /** How many copies have been made. */
  serials = 0;
  /** By their first nodes. They have no prototypes and no copies. */
  readonly softs = new Map<number, SoftInstance>();
  /** What trails are recorded in, if not the world. */
  frame?: TrailFrame;
  /** Returns whether the body is to be respawned. */
  beforeRespawn?: (index: number) => boolean;
  private readonly removed: number[] = [];
  private readonly prototypes = new Map<number, Prototype>();
  private readonly byIndex = new Map<number, Instance>();
  private readonly copied: Set<string | undefined>;
  private copies = 0;

  constructor(
    private readonly context: Context,
    private readonly formulas: Formulas,
  ) {
    this.copied = copiedIds(context.scene);
  }

  get copyCount(): number {
    return this.copies;
  }

  register(body: Body, model: number): Prototype {
    const prototype = { body, model, isCopied: body.template || this.copied.has(body.id), slots: [] };
    this.prototypes.set(model, prototype);
    return prototype;
  }

  /** Call it once formulas can be compiled. */
  start(): void {
    for (const { body, model } of this.prototypes.values()) {
      if (hasBehaviour(body) || this.context.assembly.tracked.has(body.id))
        this.takeFirstPose(this.enlist(newInstanceState(body, model)));
      if (body.template) this.context.engine.bodies.setPresent(model, false);
    }
  }

  allPrototypes(): Iterable<Prototype> {
    return this.prototypes.values();
  }

  /** Undefined for the nodes of ropes and cloth, the ground and the walls at the world's edges. */
  prototypeOf(index: number): Prototype | undefined {
    return this.prototypes.get(this.context.engine.bodies.modelOf(index));
  }

  /** What a rule knows a body or a soft body by. */
  namesOf(index: number): { id: string; tag?: string } | undefined {
    return this.prototypeOf(index)?.body ?? this.softs.get(index);
  }

  prototypeCalled(id: string): Prototype {
    return this.prototypes.get(this.context.indexOf(id)) as Prototype;
  }

  /** The engine's bodies that are present: the original, and then its copies. */
  membersOf({ model, slots }: Prototype): number[] {
    const { bodies } = this.context.engine;
    return [model, ...slots.flatMap((instance) => (instance ? instance.index : []))].filter((index) =>
      bodies.isPresent(index),
    );
  }

  holdsPoint(index: number, point: Vec2): boolean {
    const soft = this.softs.get(index);
    if (soft) return soft.built.holdsPoint(point);
    const { x, y, angle } = this.context.engine.bodies.poseOf(index);
    const { body } = this.byIndex.get(index) ?? (this.prototypeOf(index) as Prototype);
    return bodyContains({ ...body, position: [x, y], angle }, point);
  }

  /** With the fields that have been set on this very body or copy. */
  bodyOf(index: number): Body | undefined {
    return this.byIndex.get(index)?.body ?? this.prototypeOf(index)?.body;
  }

  existingInstance(index: number): Instance | undefined {
    return this.byIndex.get(index);
  }

  instanceOf(index: number): Instance {
    return this.byIndex.get(index) ?? this.enlist(newInstanceState((this.prototypeOf(index) as Prototype).body, index));
  }

  spawn(prototype: Prototype, start: { position: Vec2; angle: number; velocity: Vec2 }, piece?: Piece): Instance {
    const body = { ...(piece ? bodyOfPiece(prototype.body, piece) : prototype.body), ...start };
    const index = buildBody(this.context.assembly, body, prototype.model, piece !== undefined);
    this.context.engine.ledger.admit(index);
    const free = prototype.slots.indexOf(undefined);
    const slot = free < 0 ? prototype.slots.length : free;
    const instance = this.enlist({
      ...newInstanceState(body, index, prototype.model),
      serial: ++this.serials,
      slot,
      piece,
    });
    this.takeFirstPose(instance);
    return instance;
  }

  /** An original can come back. A copy keeps its place in the engine until `finishRemovals`, as events may still name it. */
  remove(index: number): void {
    const { engine } = this.context;
    if (!engine.bodies.isPresent(index)) return;
    const soft = this.softs.get(index);
    if (soft) soft.remove();
    else engine.bodies.setPresent(index, false);
    this.removed.push(index);
  }

  finishRemovals(): void {
    if (this.removed.length > 0) this.freeRemoved();
  }

  private freeRemoved(): void {
    const { engine, assembly } = this.context;
    for (const index of this.removed) {
      const instance = this.byIndex.get(index);
      if (engine.bodies.isPresent(index)) continue;
      for (const system of assembly.systems) system.bodyRemoved?.(index);
      if (!instance?.state.serial) continue;
      const { slots } = this.prototypeOf(index) as Prototype;
      slots[instance.state.slot] = undefined;
      slots.length = slots.findLastIndex(Boolean) + 1;
      engine.bodies.remove(index);
      this.byIndex.delete(index);
      this.copies--;
    }
    this.removed.length = 0;
    this.instances = this.instances.filter(({ index }) => this.byIndex.has(index));
  }

  /** Puts a body's origin, or a soft body's centre, somewhere else with all that is joined to it. */
  teleport(index: number, x: number, y: number, angle?: number, stop = false): void {
    const { bodies } = this.context.engine;
    const soft = this.softs.get(index)?.built;
    const { x: fromX, y: fromY, angle: now } = soft ? { angle: soft.angle(), ...soft.motion() } : bodies.poseOf(index);
    if (bodies.groups.find(index) === 1) bodies.teleport(index, x, y, angle ?? now);
    else bodies.groups.move({ fromX, fromY, toX: x, toY: y, turn: (angle ?? now) - now });
    for (const member of stop ? bodies.groups.list() : []) {
      bodies.setVelocity(member, 0, 0);
      bodies.setSpin(member, 0);
    }
    this.tellMotion(index);
  }

  /** Puts a body back as it started, with all that is joined to it, even if they were removed. */
  respawn(index: number): void {
    if (this.beforeRespawn?.(index) === false) return;
    const { bodies } = this.context.engine;
    const { groups } = bodies;
    if (groups.find(index, true) === 1) return this.respawnAlone(index);
    groups.asOne(() => {
      for (const member of groups.list()) {
        const isCopy = Boolean(this.byIndex.get(member)?.state.serial);
        if (bodies.isNode(member)) bodies.setPresent(member, true);
        else if (isCopy || !this.prototypeOf(member)?.body.template) this.respawnAlone(member);
        if (!isCopy && bodies.isDynamic(member)) groups.restart(member);
      }
    });
  }

  /** Whether another copy of its body lies where this one started. */
  isStartTaken({ state }: Instance): boolean {
    const { bodies } = this.context.engine;
    const { size, swing } = bodies.bulkOf(state.index);
    const { slots } = this.prototypeOf(state.index) as Prototype;
    for (let slot = 0; slot < slots.length; slot++) {
      const other = slots[slot]?.index;
      if (other === undefined || other === state.index || !bodies.isPresent(other)) continue;
      const { x, y } = bodies.poseOf(other);
      if (Math.max(Math.abs(x - state.x), Math.abs(y - state.y)) < Math.max(size, swing)) return true;
    }
    return false;
  }

  private respawnAlone(index: number): void {
    const { engine } = this.context;
    const instance = this.instanceOf(index);
    const { state } = instance;
    if (!engine.bodies.isPresent(index)) engine.bodies.setPresent(index, true);
    engine.bodies.teleport(index, state.x, state.y, state.angle);
    if (!engine.bodies.isStatic(index)) {
      engine.bodies.setVelocity(index, state.vx, state.vy);
      engine.bodies.setSpin(index, instance.body.fixedRotation && instance.body.motion === 'dynamic' ? 0 : state.omega);
    }
    this.stopGliding(instance);
    this.attachMotion(instance);
    this.takeFirstPose(instance);
  }

  glide(index: number, x: number, y: number, speed: number): void {
    const { bodies } = this.context.engine;
    if (bodies.isStatic(index) || this.softs.has(index)) return;
    const instance = this.instanceOf(index);
    Object.assign(instance.state, { gliding: true, targetX: x, targetY: y, glideSpeed: Math.abs(speed) });
    this.attachMotion(instance);
    if (!(instance.motion instanceof Glide)) return;
    const { centerX, centerY } = bodies.motionOf(index);
    instance.motion.moveTo(centerX, centerY);
    instance.motion.aim(x, y);
    instance.motion.setSpeed(Math.abs(speed));
  }

  stopGliding({ state, body }: Instance): void {
    if (state.gliding && !body.control) this.context.engine.bodies.setGravityScale(state.index, body.gravityScale);
    state.gliding = false;
  }

  /** After a body's place or velocity has been changed from outside, its motion goes on from there. */
  tellMotion(index: number): void {
    const motion = this.byIndex.get(index)?.motion;
    if (!motion?.moveTo) return;
    const { bodies } = this.context.engine;
    const { x, y } = bodies.poseOf(index);
    const { vx, vy } = bodies.motionOf(index);
    motion.moveTo(x, y, vx, vy);
  }

  save(): { serials: number; instances: SavedInstance[] } {
    const instances = this.instances.map(({ state, motion, trail }) => ({
      state: { ...state },
      motion: motion?.state.slice(),
      trail: trail?.state.slice(),
    }));
    return { serials: this.serials, instances };
  }

  /** The engine must have been restored already. */
  restore({ serials, instances }: ReturnType<InstanceRegistry['save']>): void {
    for (const { state } of this.instances) {
      this.context.engine.bodies.setDriver(state.index, undefined);
      (this.prototypes.get(state.model) as Prototype).slots = [];
    }
    this.byIndex.clear();
    this.instances = [];
    this.removed.length = this.copies = 0;
    this.serials = serials;
    for (const { state, motion, trail } of instances) {
      const instance = this.enlist({ ...state });
      if (motion) instance.motion?.state.set(motion);
      if (trail) instance.trail?.state.set(trail);
    }
  }

  attachMotion(instance: Instance): void {
    const { engine } = this.context;
    const { index } = instance;
    instance.motion = motionOf(instance, this.context, this.formulas);
    instance.angle = engine.bodies.poseOf(index).angle;
    engine.bodies.setDriver(index, instance.motion && driverOf(instance, instance.motion, this.context));
  }

  takeFirstPose({ index, motion }: Instance): void {
    if (motion?.hasInputs) motion.observe?.(0);
    if (motion) this.context.engine.bodies.startDriver(index);
  }

  private enlist(state: InstanceState): Instance {
    const prototype = this.prototypes.get(state.model) as Prototype;
    const instance = new Instance(prototype.body, state);
    const { trail } = instance.body;
    instance.trail = trail && new TrailRecord(trail, this.context.scene.world, this.frame);
    this.attachMotion(instance);
    this.instances.push(instance);
    this.byIndex.set(state.index, instance);
    if (state.serial > 0) {
      while (prototype.slots.length < state.slot) prototype.slots.push(undefined);
      prototype.slots[state.slot] = instance;
      this.copies++;
    }
    return instance;
  }
}
