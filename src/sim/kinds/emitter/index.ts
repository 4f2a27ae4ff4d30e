import { clamp } from '../../../math/portable';
import type { Random } from '../../../math/random';
import { toWorld } from '../../../math/vec2';
import { randomFor } from '../../../scene/formula/apply';
import { crowdingProblem, DEFAULT_COPY_CAP } from '../../../scene/kinds/crowding';
import { DEFAULT_PARTICLE_CAP, type Emitter } from '../../../scene/kinds/emitter';
import { PlumbError } from '../../../scene/message';
import { findObject, objectsOfKind } from '../../../scene/scene';
import type { Instance } from '../../instances/instance';
import { EMITTER_BLOCK, PARTICLE } from '../../blocks';
import type { InstanceRegistry, Prototype } from '../../instances/registry';
import type { Context } from '../../context';
import type { QuantitiesOf, SimObject } from '../../object';
import type { RunServices } from '../../services';
import type { SimField } from '../field';
import { Flight } from './flight';
import { Nozzle } from './nozzle';
import { Particles } from './particles';

/** Counts and ages are sums of steps, so they miss whole numbers and lifetimes by rounding. */
const ROUNDING = 1e-9;

interface SavedEmitter {
  counts: { born: number; dropped: number; due: number; beats: number; bursts: number };
  random: Int32Array;
  particles: Float64Array;
}

export class SimEmitter implements SimObject {
  /**
   * `due` is the fraction of a birth that has built up. `beats` counts the intervals between bursts that have gone by,
   * and `bursts` the timed ones so far.
   */
  private counts: SavedEmitter['counts'] = { born: 0, dropped: 0, due: 0, beats: 0, bursts: 0 };
  private readonly random: Random;
  private readonly nozzle: Nozzle;
  private readonly particles: Particles;
  private readonly emitter: Emitter;
  private readonly context: Context;
  private readonly registry: InstanceRegistry;
  private readonly flight: Flight;
  private model: Prototype | undefined;
  private carrier: Prototype | undefined;

  constructor(design: Emitter, { context, registry, live }: RunServices) {
    const emitter = (this.emitter = live.get(design));
    this.context = context;
    this.registry = registry;
    this.random = randomFor(context.scene, emitter.id);
    this.nozzle = new Nozzle(emitter, this.random);
    const world = live.get(context.scene.world);
    const copied = findObject(context.scene, emitter.copies, 'body');
    this.flight = new Flight(emitter, world, copied && live.get(copied));
    this.particles = new Particles(emitter, this.flight, world.edges);
  }

  connect(): void {
    const { emitter, registry } = this;
    this.model = emitter.copies === undefined ? undefined : registry.prototypeCalled(emitter.copies);
    this.carrier = emitter.rides === undefined ? undefined : registry.prototypeCalled(emitter.rides);
  }

  /** The fields have their laws only once all objects are connected. */
  resume(): void {
    const { scene, assembly } = this.context;
    this.flight.meet(objectsOfKind(scene, 'field').map(({ id }) => (assembly.objects.get(id) as SimField).law));
  }

  quantities(): QuantitiesOf<'emitter'> {
    return { born: () => this.counts.born, alive: () => this.alive, dropped: () => this.counts.dropped };
  }

  /** Visits its copies, by their indices in the engine, or else its particles. */
  eachAlive(
    copy: (index: number) => void,
    particle: (...values: [x: number, y: number, vx: number, vy: number, kinetic: number]) => void,
  ): void {
    for (const instance of this.model?.slots ?? []) if (instance && this.owns(instance)) copy(instance.index);
    const { values, count } = this.particles;
    for (let at = 0; at < count * PARTICLE.size; at += PARTICLE.size) {
      const [vx, vy] = [values[at + PARTICLE.vx], values[at + PARTICLE.vy]];
      particle(values[at + PARTICLE.x], values[at + PARTICLE.y], vx, vy, (this.emitter.mass * (vx * vx + vy * vy)) / 2);
    }
  }

  private get cap(): number {
    return this.emitter.cap ?? (this.emitter.copies === undefined ? DEFAULT_PARTICLE_CAP : DEFAULT_COPY_CAP);
  }

  private get alive(): number {
    if (!this.model) return this.particles.count;
    let alive = 0;
    for (const instance of this.model.slots) if (instance && this.owns(instance)) alive++;
    return alive;
  }

  moveParticles(): void {
    this.prepareFlight();
    this.particles.step();
  }

  /** After the step, with each birth at its own moment within it. */
  emit(): void {
    const { counts, emitter } = this;
    const { timeStep } = this.context.engine.settings;
    if (this.model) this.retireCopies(Infinity);
    counts.beats += timeStep / (emitter.burst?.every ?? Infinity);
    counts.due += emitter.rate * timeStep;
    const births = Math.floor(counts.due + ROUNDING);
    counts.due -= births;
    if (births > 0) this.fromEachCarrier(births, Math.max(0, counts.due) / emitter.rate, 1 / emitter.rate);
    const { burst } = emitter;
    if (!burst) return;
    const bursts = Math.floor(counts.beats + ROUNDING) + 1;
    const ago = bursts === 1 ? timeStep : clamp((counts.beats - (bursts - 1)) * (burst.every ?? 0), 0, timeStep);
    if (bursts > counts.bursts) this.fromEachCarrier((bursts - counts.bursts) * burst.count, ago, 0);
    counts.bursts = bursts;
  }

  /** For a rule: now, from the emitter or else from the middle of one of the engine's bodies. */
  burst(count: number, at?: number): void {
    if (at === undefined) return this.fromEachCarrier(count, 0, 0);
    const { carrier } = this.nozzle;
    this.mount(at);
    carrier.x -= this.emitter.position[0];
    carrier.y -= this.emitter.position[1];
    carrier.angle = carrier.omega = 0;
    this.bear(count, 0, 0);
  }

  block(): Float64Array {
    const { particles, nozzle, emitter } = this;
    const block = new Float64Array(EMITTER_BLOCK.size + particles.count * PARTICLE.size);
    const [rider] = this.carrier ? this.registry.membersOf(this.carrier) : [];
    this.mount(rider);
    const [x, y] = toWorld(
      { position: [nozzle.carrier.x, nozzle.carrier.y], angle: nozzle.carrier.angle },
      emitter.position,
    );
    const present = Number(!this.carrier || rider !== undefined);
    const head = {
      present,
      x,
      y,
      angle: nozzle.carrier.angle,
      born: this.counts.born,
      alive: this.alive,
      dropped: this.counts.dropped,
    };
    for (const [key, value] of Object.entries(head)) block[EMITTER_BLOCK[key as keyof typeof head]] = value;
    block.set(particles.values.subarray(0, particles.count * PARTICLE.size), EMITTER_BLOCK.size);
    return block;
  }

  save(): SavedEmitter {
    return { counts: { ...this.counts }, random: this.random.state.slice(), particles: this.particles.save() };
  }

  load({ counts, random, particles }: SavedEmitter, isRestart: boolean): void {
    this.counts = { ...counts };
    if (!isRestart) this.random.state.set(random);
    this.particles.restore(this.model ? new Float64Array(0) : particles);
  }

  carryFrom(previous: SimEmitter): void {
    this.load(previous.save(), false);
  }

  private prepareFlight(): void {
    const { flight, context } = this;
    flight.refresh();
    flight.now = context.engine.time - context.startedAt;
    flight.seconds = context.engine.settings.timeStep;
  }

  private owns({ state }: Instance): boolean {
    return state.emitter === this.emitter.id && this.context.engine.bodies.isPresent(state.index);
  }

  /** Removes the copies that have lived their time, and then the oldest beyond `most`. Returns how many those were. */
  private retireCopies(most: number): number {
    let excess = most === Infinity ? 0 : Math.max(0, this.alive - most);
    const dropped = excess;
    for (const instance of this.registry.instances) {
      if (!this.owns(instance)) continue;
      if (excess-- > 0 || instance.state.age >= this.emitter.lifetime * (1 - ROUNDING))
        this.registry.remove(instance.index);
    }
    return dropped;
  }

  private mount(index: number | undefined): void {
    const { bodies } = this.context.engine;
    const { carrier } = this.nozzle;
    if (index === undefined) {
      carrier.x = carrier.y = carrier.angle = carrier.vx = carrier.vy = carrier.omega = 0;
      return;
    }
    const soft = this.registry.softs.get(index);
    if (soft) return void Object.assign(carrier, soft.built.motion(), { angle: 0 });
    const { x, y, angle } = bodies.poseOf(index);
    const { centerX, centerY, vx, vy, omega } = bodies.motionOf(index);
    carrier.x = x;
    carrier.y = y;
    carrier.angle = angle;
    carrier.omega = omega;
    carrier.vx = vx - omega * (y - centerY);
    carrier.vy = vy + omega * (x - centerX);
  }

  /** Every copy of the body that it rides carries it too, though no piece of one does. */
  private fromEachCarrier(count: number, newest: number, interval: number): void {
    const { carrier } = this;
    if (!carrier || carrier.slots.length === 0) {
      if (carrier && !this.context.engine.bodies.isPresent(carrier.model)) return;
      this.mount(carrier?.model);
      return this.bear(count, newest, interval);
    }
    for (const index of this.registry.membersOf(carrier)) {
      if (this.registry.existingInstance(index)?.state.piece) continue;
      this.mount(index);
      this.bear(count, newest, interval);
    }
  }

  /** The newest was born `newest` seconds ago, and the others `interval` apart. Any beyond the cap die unborn. */
  private bear(count: number, newest: number, interval: number): void {
    const { counts, particles, nozzle, cap } = this;
    const kept = Math.min(count, cap);
    if (this.model) this.refuseCrowding(this.model, interval === 0 ? count : 0);
    counts.born += count;
    this.prepareFlight();
    counts.dropped += count - kept;
    if (this.model) counts.dropped += this.retireCopies(cap - kept);
    for (let older = kept - 1; older >= 0; older--) {
      const age = (this.flight.seconds = nozzle.ago = newest + older * interval);
      nozzle.draw();
      if (this.model) this.spawn(this.model, age);
      else particles.add(nozzle);
    }
    if (particles.count <= cap) return;
    counts.dropped += particles.count - cap;
    particles.dropOldest(particles.count - cap);
  }

  /** A rule or a formula may ask for more than the design was checked for. */
  private refuseCrowding({ body }: Prototype, burst: number): void {
    const { scene, assembly } = this.context;
    const problem = crowdingProblem(this.emitter, body, assembly.live.get(scene.world), burst);
    if (problem) throw new PlumbError({ ...problem, objectId: this.emitter.id });
  }

  /** It has flown for the part of the step since its birth. */
  private spawn(model: Prototype, age: number): void {
    const { x, y, vx, vy, carrier } = this.nozzle;
    const values = new Float64Array(PARTICLE.size);
    const isDynamic = model.body.motion === 'dynamic';
    values[PARTICLE.x] = isDynamic ? x : x + age * vx;
    values[PARTICLE.y] = isDynamic ? y : y + age * vy;
    values[PARTICLE.vx] = vx;
    values[PARTICLE.vy] = vy;
    if (isDynamic) this.flight.advance(values, 0, 1);
    const { state } = this.registry.spawn(model, {
      position: [values[PARTICLE.x], values[PARTICLE.y]],
      velocity: [values[PARTICLE.vx], values[PARTICLE.vy]],
      angle: model.body.angle + carrier.angle,
    });
    state.emitter = this.emitter.id;
    state.age = age;
  }
}
