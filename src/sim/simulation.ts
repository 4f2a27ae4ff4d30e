import { clearAwayBroken } from '../physics/world/edits';
import type { Engine, EngineSnapshot } from '../physics/engine';
import { holdPresentError } from '../physics/joints/create';
import { message, PlumbError, type Problem } from '../scene/message';
import { nearestNames } from '../scene/nearest';
import type { Scene } from '../scene/scene';
import { Assembly } from './assembly';
import { describeFault } from './faults';
import { type AppliedForce, appliedForces } from './forces';
import { type Frame, orderIndex } from './frame';
import { createPart } from './kinds';
import { BodyPart } from './kinds/body';
import type { SimInput } from './input';
import type { Living } from './systems';
import type { Part, Quantities } from './part';
import { SCENE_PARTS } from './scene-parts';
import { stateHash } from './state-hash';

export type { AppliedForce, SimInput };

/** Everything that changes in a run, as plain data. It fits any simulation of the same scene. */
export interface Snapshot {
  engine: EngineSnapshot;
  parts: unknown[];
  problem: Problem | null;
}

function dataBytes(data: unknown): number {
  if (ArrayBuffer.isView(data)) return 100 + data.byteLength;
  if (typeof data !== 'object' || data === null) return typeof data === 'string' ? 16 + 2 * data.length : 8;
  return Object.values(data).reduce<number>((sum, value) => sum + dataBytes(value), 32);
}

/** An estimate of the memory that it holds. */
export const snapshotBytes: (snapshot: Snapshot) => number = dataBytes;

/** The forces at the start come from a trial step of this fraction of the time step. */
const TRIAL_STEP = 0.01;

/** Of a row's scale: after an edit, a joint this far out is mended gently. Less is only what its load and the solver left. */
const CARRIED_ERROR = 1e-4;

/** One run of a scene. The command line, the editor's worker and the exported page all step this same class. */
export class Simulation {
  /** Set when the run cannot go on. */
  problem: Problem | null = null;
  readonly assembly: Assembly;
  private readonly engine: Engine;
  /** One for each object in order, and then the scene's own. */
  private readonly ordered: (Part | null)[];
  private readonly active: Part[];
  private readonly saving: Part[];
  private trial: Engine | null = null;

  constructor(readonly scene: Scene) {
    const assembly = (this.assembly = new Assembly(
      scene,
      () => this.loaded(),
      (name) => this.quantity(name),
    ));
    this.engine = assembly.engine;
    const build = (id: string, create: () => Part | null): Part | null => {
      const part = assembly.owning(id, create);
      if (part) assembly.parts.set(id, part);
      return part;
    };
    this.ordered = [
      ...scene.order.map((id) => build(id, () => createPart(scene.objects[id], assembly))),
      ...Object.entries(SCENE_PARTS).map(([id, ScenePart]) => build(id, () => new ScenePart(assembly))),
    ];
    for (const [id, part] of assembly.parts) if (part.connect) assembly.owning(id, () => part.connect?.());
    const parts = [...assembly.parts.values()];
    this.active = parts.filter((part) => part.beforeStep || part.afterStep);
    this.saving = parts.filter((part) => part.save);
    this.engine.assemble();
    for (const part of parts) part.resume?.();
  }

  get time(): number {
    return this.engine.time;
  }

  get steps(): number {
    return this.engine.steps;
  }

  /** Advances by the world's time step. It does nothing once there is a problem. */
  step(): void {
    if (this.problem) return;
    const { engine, active } = this;
    this.trial = null;
    try {
      for (let index = 0; index < active.length; index++) active[index].beforeStep?.();
      engine.step();
      if (engine.fault) this.problem = describeFault(this.assembly, engine.fault);
      else for (let index = 0; index < active.length; index++) active[index].afterStep?.();
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      this.problem = error.problem;
    }
  }

  /** Takes effect from the next step. */
  input(event: SimInput): void {
    for (const part of this.assembly.parts.values()) part.input?.(event);
    clearAwayBroken(this.engine);
  }

  /** A reader for a name such as `ball.x`. */
  quantity(name: string): () => number {
    const read = this.findQuantity(name);
    if (read) return read;
    const nearest = nearestNames(name, this.quantityNames(name), 3).join(', ');
    throw new PlumbError(message('There is no quantity {{name}}. The nearest are: {{nearest}}.', { name, nearest }));
  }

  /** A reader for a formula of `t`, the variables and the quantities. */
  formula(text: string): () => number {
    return (this.assembly.parts.get('#living') as Living).formula(text);
  }

  frame(): Frame {
    const { ordered } = this;
    const added = new Map<number, Float64Array | undefined>();
    const places = orderIndex(this.scene);
    for (const [id, { block }] of this.assembly.additions) added.set(places.get(id) ?? places.size, block());
    const offsets = new Int32Array(ordered.length + 1);
    for (let place = 0; place < ordered.length; place++)
      offsets[place + 1] = offsets[place] + (ordered[place]?.frameSize?.() ?? 0) + (added.get(place)?.length ?? 0);
    const values = new Float64Array(offsets[ordered.length]);
    for (let place = 0; place < ordered.length; place++) ordered[place]?.writeFrame?.(values, offsets[place]);
    for (const [place, block] of added) if (block) values.set(block, offsets[place + 1] - block.length);
    return { step: this.steps, time: this.time, values, offsets };
  }

  snapshot(): Snapshot {
    return { engine: this.engine.snapshot(), parts: this.saving.map((part) => part.save?.()), problem: this.problem };
  }

  restore(snapshot: Snapshot): void {
    this.engine.restore(snapshot.engine);
    this.saving.forEach((part, index) => part.load?.(snapshot.parts[index]));
    this.problem = snapshot.problem;
  }

  /** Equal for two runs exactly when their bodies agree to the bit, barring a one in 2⁶⁴ chance. */
  stateHash(): string {
    return stateHash(this.engine);
  }

  /** They add up to the body's mass times its acceleration. */
  forcesOn(bodyId: string): AppliedForce[] {
    const part = this.assembly.parts.get(bodyId);
    return part instanceof BodyPart ? appliedForces(this.assembly, part.index) : [];
  }

  /** The bodies whose last step was made by the scene's named integrator, and not by the constraint solver. */
  integratedBodies(): string[] {
    return [...this.assembly.parts]
      .filter(([, part]) => part instanceof BodyPart && this.engine.bodies.named[part.index])
      .map(([id]) => id);
  }

  /** A run of the edited scene that goes on from this moment. This one is left as it is. */
  continueAs(scene: Scene): Simulation {
    const next = new Simulation(scene);
    next.engine.resumeAt(this.steps, this.time);
    next.engine.evaluations = this.engine.evaluations;
    for (const [id, part] of next.assembly.parts) {
      const previous = this.assembly.parts.get(id);
      if (previous?.constructor === part.constructor) part.carryFrom?.(previous);
    }
    clearAwayBroken(next.engine);
    for (let row = 0; row < next.engine.rows.count; row++) holdPresentError(next.engine, row, CARRIED_ERROR);
    for (const part of next.assembly.parts.values()) part.resume?.();
    return next;
  }

  private quantitiesOf(id: string): Quantities {
    const { parts, additions } = this.assembly;
    return { ...parts.get(id)?.quantities?.(), ...additions.get(id)?.quantities };
  }

  private findQuantity(name: string): (() => number) | undefined {
    const dot = name.lastIndexOf('.');
    const quantities = this.quantitiesOf(name.slice(0, dot));
    const key = name.slice(dot + 1);
    return dot > 0 && Object.hasOwn(quantities, key) ? quantities[key] : undefined;
  }

  /** Of the few objects whose ids are most like the one in `near`; listing all of a large scene's would be slow. */
  private quantityNames(near: string): string[] {
    const { parts, additions } = this.assembly;
    const ids = new Set([...[...parts.keys()].filter((id) => parts.get(id)?.quantities), ...additions.keys()]);
    const mentioned = new Set(
      near.split(/[^\p{L}\p{N}_.-]+/u).flatMap((word) => nearestNames(word.split('.')[0], ids, 3)),
    );
    return [...mentioned].flatMap((id) => Object.keys(this.quantitiesOf(id)).map((key) => `${id}.${key}`));
  }

  private loaded(): Engine {
    if (this.steps > 0) return this.engine;
    if (!this.trial) {
      this.trial = new Simulation(this.scene).engine;
      this.trial.settings.timeStep *= TRIAL_STEP;
      this.trial.step();
    }
    return this.trial;
  }
}
