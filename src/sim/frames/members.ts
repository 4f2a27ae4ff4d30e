import { List } from '../../math/table';
import { add, scale, type Vec2 } from '../../math/vec2';
import type { Engine } from '../../physics';
import type { Assembly } from '../assembly';
import { netForce } from '../forces';
import type { InstanceRegistry, Prototype } from '../instances/registry';
import type { System } from '../system';
import { accelerationOf } from '../systems/drives/driving';
import { Aggregate } from './aggregate';

/** What has no list of forces to give its rate of change: the nodes' momentum, and the spin of the first body. */
const RATE = { px: 0, py: 1, omega: 2, size: 3 };

export interface Bodies {
  assembly: Assembly;
  registry: InstanceRegistry;
}

export interface SavedMembers {
  heirs: number[];
  before: Float64Array;
}

/**
 * The engine's bodies that some objects of the scene stand for, as they come and go. A template stands for its copies,
 * and a body that has merged for the one that it is now part of.
 */
export class Members implements System {
  private readonly whole = new Aggregate();
  private readonly present = new List();
  /** Found at first use, when every object exists. */
  private own?: { bodies: number[]; templates: Prototype[] };
  private heirs: number[] = [];
  /** By `RATE`, at the start of the last step. */
  private readonly before = new Float64Array(RATE.size);
  /** From an edit in mid-run. It is filled in only after the objects have been carried over. */
  private renumbered?: Map<number, number>;

  constructor(
    private readonly run: Bodies,
    private readonly ids: readonly string[],
  ) {}

  /** Those that are there now. The list is reused. */
  list(): List {
    const { present, heirs } = this;
    const { bodies } = this.run.assembly.engine;
    const own = (this.own ??= this.find());
    present.count = 0;
    for (let place = 0; place < own.bodies.length; place++)
      if (bodies.isPresent(own.bodies[place])) present.push(own.bodies[place]);
    for (let place = 0; place < heirs.length; place++) if (bodies.isPresent(heirs[place])) present.push(heirs[place]);
    for (let place = 0; place < own.templates.length; place++) {
      const { slots } = own.templates[place];
      for (let slot = 0; slot < slots.length; slot++) {
        const copy = slots[slot];
        if (copy && bodies.isPresent(copy.index)) present.push(copy.index);
      }
    }
    return present;
  }

  indices(): number[] {
    const { items, count } = this.list();
    return Array.from(items.subarray(0, count));
  }

  /** The result is reused. */
  measure(): Aggregate {
    return this.whole.measure(this.run.assembly.engine, this.list());
  }

  /** Of the centre of mass. A rigid body's share is its own acceleration, as its meter reads it. */
  acceleration(): Vec2 {
    const { assembly, registry } = this.run;
    const { bodies, settings } = assembly.engine;
    const [px, py] = this.rates();
    let force: Vec2 = [px, py];
    for (const index of this.indices()) {
      if (bodies.isNode(index)) continue;
      const motion = registry.existingInstance(index)?.motion;
      if (bodies.isDynamic(index)) force = add(force, netForce(assembly, index));
      else if (motion) force = add(force, scale(accelerationOf(motion, settings.timeStep), bodies.bulkOf(index).mass));
    }
    const { mass } = this.measure();
    return [force[0] / mass, force[1] / mass];
  }

  /** Of the first body, over the step just taken. */
  angularAcceleration(): number {
    return this.rates()[RATE.omega];
  }

  beforeStep(): void {
    this.sample(this.run.assembly.engine, this.before);
  }

  bodiesMerged(survivor: number, absorbed: number): void {
    const indices = this.indices();
    // Scenery that swallows a member does not take its place.
    const isHeir = indices.includes(absorbed) && !this.run.assembly.engine.bodies.isStatic(survivor);
    if (isHeir && !indices.includes(survivor)) this.heirs.push(survivor);
  }

  bodyRemoved(body: number): void {
    if (this.heirs.includes(body)) this.heirs = this.heirs.filter((heir) => heir !== body);
  }

  save(): SavedMembers {
    return { heirs: [...this.heirs], before: this.before.slice() };
  }

  load({ heirs, before }: SavedMembers): void {
    this.heirs = [...heirs];
    this.before.set(before);
  }

  carryFrom(previous: Members, renumbered: Map<number, number>): void {
    this.load(previous.save());
    this.renumbered = renumbered;
  }

  resume(): void {
    const { renumbered } = this;
    if (!renumbered) return;
    const heirs = this.heirs.flatMap((heir) => renumbered.get(heir) ?? []);
    this.heirs = heirs.filter((heir) => !this.ids.includes(this.run.assembly.idOfBody(heir) ?? ''));
    this.renumbered = undefined;
  }

  private find(): NonNullable<Members['own']> {
    const ids = new Set(this.ids);
    const owned = this.run.assembly.owners.bodies.flatMap((id, index) => (ids.has(id) ? index : []));
    const prototypes = owned.flatMap((index) => this.run.registry.prototypeOf(index) ?? []);
    return { bodies: owned, templates: prototypes.filter(({ body }) => body.template) };
  }

  private sample({ bodies }: Engine, out: Float64Array): void {
    const { items, count } = this.list();
    out.fill(0);
    if (count > 0) out[RATE.omega] = bodies.motionOf(items[0]).omega;
    for (let place = 0; place < count; place++) {
      if (!bodies.isNode(items[place])) continue;
      const { mass } = bodies.bulkOf(items[place]);
      const { vx, vy } = bodies.motionOf(items[place]);
      out[RATE.px] += mass * vx;
      out[RATE.py] += mass * vy;
    }
  }

  /** Over the step just taken or, at the start and after an edit, the trial step to come. */
  private rates(): Float64Array {
    const { engine } = this.run.assembly;
    const loaded = this.run.assembly.loaded();
    const [from, to] = [this.before.slice(), new Float64Array(RATE.size)];
    if (loaded !== engine) this.sample(engine, from);
    this.sample(loaded, to);
    return to.map((value, place) => (value - from[place]) / loaded.settings.timeStep);
  }
}

/** Passes a run's hooks on to the members of an instrument or a frame. `state` is whatever else it keeps. */
export abstract class WithMembers implements System {
  protected abstract readonly parts: readonly Members[];
  protected abstract readonly state: Float64Array;

  beforeStep(): void {
    for (let place = 0; place < this.parts.length; place++) this.parts[place].beforeStep();
  }

  bodiesMerged(survivor: number, absorbed: number): void {
    for (const part of this.parts) part.bodiesMerged(survivor, absorbed);
  }

  bodyRemoved(body: number): void {
    for (const part of this.parts) part.bodyRemoved(body);
  }

  save(): { parts: SavedMembers[]; state: Float64Array } {
    return { parts: this.parts.map((part) => part.save()), state: this.state.slice() };
  }

  load({ parts, state }: ReturnType<WithMembers['save']>): void {
    this.parts.forEach((part, place) => part.load(parts[place]));
    this.state.set(state);
  }

  carryFrom(previous: this, renumbered: Map<number, number>): void {
    this.parts.forEach((part, place) => part.carryFrom(previous.parts[place], renumbered));
    if (previous.state.length === this.state.length) this.state.set(previous.state);
  }

  resume(): void {
    for (const part of this.parts) part.resume();
  }
}
