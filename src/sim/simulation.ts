import type { Engine, EngineSnapshot } from '../physics';
import { FORCE_QUANTITY_NAMES, parseForceQuantity } from '../scene/force-quantities';
import { message, PlumbError, type Problem } from '../scene/message';
import { parseMomentQuantity } from '../scene/moment-quantities';
import { nearestNames } from '../scene/nearest';
import { withPartCopies } from '../scene/part-copies';
import { hasObject, type Scene } from '../scene/scene';
import { Assembly } from './assembly';
import type { StepEvents } from './events';
import { describeFault } from './faults';
import { type AppliedForce, appliedForces } from './forces';
import type { Frame } from './frame';
import type { ReferenceFrame } from './frames/reference-frame';
import { SimBody } from './kinds/body';
import { SimPivot } from './kinds/pivot';
import type { Placement, SimInput } from './input';
import type { Quantities } from './object';
import { createServices, type RunServices } from './services';
import { Saver, Stepper } from './system';
import { createSystems } from './systems';
import type { Formulas } from './systems/formulas/formulas';
import type { Jukebox } from './systems/game/jukebox';
import { Objects } from './systems/objects';
import { describeTroubles, type Warning } from './warnings';

export type { AppliedForce, SimInput };

/** Everything that changes in a run, as plain data. It fits any simulation of the same scene. */
export interface Snapshot {
  engine: EngineSnapshot;
  systems: unknown[];
  unloadedAt: number;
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

/** One run of a scene. The command line, the editor's worker and the exported page all step this same class. */
export class Simulation {
  /** Set when the run cannot go on. */
  problem: Problem | null = null;
  readonly assembly: Assembly;
  readonly run: RunServices;
  private readonly engine: Engine;
  private readonly objects: Objects;
  private readonly stepper: Stepper;
  private readonly saver: Saver;
  private trial: Engine | null = null;
  /** The moment, in steps, at which the engine holds no forces that fit: the start, or that of the last edit. */
  private unloadedAt = 0;
  /** A program has changed it, so that even before the first step it is not as its scene says. */
  private isDisturbed = false;

  constructor(readonly scene: Scene) {
    const assembly = (this.assembly = new Assembly(
      withPartCopies(scene),
      () => this.loaded(),
      (name) => this.quantity(name),
    ));
    this.engine = assembly.engine;
    const { systems } = assembly;
    this.run = createServices(assembly);
    this.objects = new Objects(this.run);
    systems.push(...createSystems(this.run, this.objects));
    this.stepper = new Stepper(systems, this.run.game);
    this.saver = new Saver(systems);
    for (const system of systems) system.connect?.();
    this.engine.assemble();
    for (const system of systems) system.resume?.();
  }

  get time(): number {
    return this.engine.time;
  }

  get steps(): number {
    return this.engine.steps;
  }

  /** Those of the last step, once `events.listen` has been called. */
  get events(): StepEvents {
    return this.run.events;
  }

  /** What its rules have asked to be heard. */
  get jukebox(): Jukebox {
    return this.run.game.jukebox;
  }

  get formulas(): Formulas {
    return this.run.formulas;
  }

  /** What `formula` reads in, if not the ground. */
  get reference(): ReferenceFrame | undefined {
    return this.run.frame;
  }

  /** The bodies whose work has been asked for. It reads NaN if that was first done in mid-run. */
  get audited(): ReadonlySet<string> {
    return this.run.work.wanted;
  }

  /** Before the first step: keeps count of the work that is done on these bodies. */
  audit(ids: Iterable<string>): this {
    for (const id of ids) this.run.work.open(id);
    return this;
  }

  /** Advances by the world's time step. It does nothing once there is a problem. */
  step(): void {
    if (this.problem) return;
    const { engine, stepper } = this;
    const { shattering } = this.run;
    this.trial = null;
    if (this.assembly.newcomers.size > 0) this.assembly.newcomers.clear();
    try {
      stepper.beginStep();
      stepper.beforeStep();
      do engine.step(shattering.judge);
      while (shattering.breakStruck());
      if (engine.fault) this.problem = describeFault(this.assembly, engine.fault);
      else stepper.afterStep();
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      this.problem = error.problem;
    }
  }

  /** Takes effect from the next step. */
  input(event: SimInput): void {
    const { engine } = this;
    const stored = event.type === 'cut' ? engine.totals.elasticEnergy() : 0;
    for (const system of this.assembly.systems) system.input?.(event);
    engine.finishCuts();
    if (event.type === 'place') this.place(event.placements);
    if (stored > 0) engine.ledger.addHeat(stored - engine.totals.elasticEnergy());
  }

  /** For a program that changes the run through its services. */
  disturb(): void {
    this.isDisturbed = true;
    this.trial = null;
  }

  /** What the solver cannot do at this moment, although the run goes on. */
  warnings(): readonly Warning[] {
    return describeTroubles(this.assembly);
  }

  /** A reader for a name such as `ball.x`, on the ground. */
  quantity(name: string): () => number {
    const read = this.findQuantity(name);
    if (read) return read;
    const nearest = nearestNames(name, this.quantityNames(name), 3).join(', ');
    throw new PlumbError(message('There is no quantity {{name}}. The nearest are: {{nearest}}.', { name, nearest }));
  }

  /** A reader for a formula of `t`, the variables and the quantities. */
  formula(text: string): () => number {
    return this.run.formulas.observe(text);
  }

  frame(): Frame {
    return { step: this.steps, time: this.time, ...this.objects.frameValues(), reference: this.reference?.place() };
  }

  snapshot(): Snapshot {
    return {
      engine: this.engine.snapshot(),
      systems: this.saver.save(),
      unloadedAt: this.unloadedAt,
      problem: this.problem,
    };
  }

  restore(snapshot: Snapshot): void {
    this.engine.restore(snapshot.engine);
    this.saver.load(snapshot.systems, false);
    this.problem = snapshot.problem;
    this.unload(snapshot.unloadedAt);
    this.assembly.newcomers.clear();
  }

  /** Equal for two runs exactly when their bodies agree to the bit, barring a one in 2⁶⁴ chance. */
  stateHash(): string {
    return this.engine.stateHash();
  }

  /** They add up to the body's mass times its acceleration. */
  forcesOn(bodyId: string): AppliedForce[] {
    const object = this.assembly.objects.get(bodyId);
    return object instanceof SimBody ? appliedForces(this.assembly, object.index) : [];
  }

  /** The bodies that are advanced by the scene's named integrator, and not by the constraint solver. */
  integratedBodies(): string[] {
    const { bodies } = this.loaded();
    return this.assembly
      .objectsOf(SimBody)
      .flatMap(({ body, index }) => (bodies.usedNamedIntegrator(index) ? body.id : []));
  }

  /** A run of the edited scene that goes on from this moment. This one is left as it is. */
  continueAs(scene: Scene): Simulation {
    const next = new Simulation(scene);
    if (this.events.isHeard) next.events.listen();
    if (this.steps === 0 && !this.isDisturbed) return next.audit(this.audited);
    for (const id of scene.order)
      if (this.assembly.newcomers.has(id) || !hasObject(this.scene, id)) next.assembly.newcomers.add(id);
    const renumbered = new Map<number, number>();
    next.engine.continueFrom(this.engine, () => {
      for (const system of next.assembly.systems) {
        const previous = this.assembly.systems.find(({ constructor }) => constructor === system.constructor);
        if (previous) system.carryFrom?.(previous, renumbered);
      }
    });
    next.unload();
    for (const system of next.assembly.systems) system.resume?.();
    return next;
  }

  /** After an edit, so that even a paused pendulum shows its new length. */
  closeJoints(): this {
    this.engine.closeJoints();
    this.unload();
    this.run.formulas.refresh();
    return this;
  }

  private place(placements: readonly Placement[]): void {
    for (const { id, field, value } of placements) {
      const object = this.assembly.objects.get(id);
      if (object instanceof SimBody) object.place(field, value);
    }
    this.closeJoints();
  }

  private unload(steps = this.steps): void {
    this.unloadedAt = steps;
    this.trial = null;
  }

  private quantitiesOf(id: string): Quantities {
    return this.assembly.objects.get(id)?.quantities?.() ?? {};
  }

  private findQuantity(name: string): (() => number) | undefined {
    const dot = name.indexOf('.');
    const [id, key] = [name.slice(0, dot), name.slice(dot + 1)];
    const object = this.assembly.objects.get(id);
    const force = parseForceQuantity(key, (source) => hasObject(this.scene, source));
    if (dot > 0 && force && object instanceof SimBody) return object.forceReader(force);
    const moment = parseMomentQuantity(key, (source) => hasObject(this.scene, source));
    if (dot > 0 && moment && object instanceof SimPivot) return object.momentReader(moment);
    const quantities = this.quantitiesOf(id);
    return dot > 0 && Object.hasOwn(quantities, key) ? quantities[key] : undefined;
  }

  /** Of the few objects whose ids are most like the one in `near`; listing all of a large scene's would be slow. */
  private quantityNames(near: string): string[] {
    const ids = new Set([...this.assembly.objects].flatMap(([id, object]) => (object.quantities ? id : [])));
    const mentioned = new Set(
      near.split(/[^\p{L}\p{N}_.-]+/u).flatMap((word) => nearestNames(word.split('.')[0], ids, 3)),
    );
    return [...mentioned].flatMap((id) => {
      const own = Object.entries(this.quantitiesOf(id)).flatMap(([key, read]) => (read ? key : []));
      const forces = this.assembly.objects.get(id) instanceof SimBody ? FORCE_QUANTITY_NAMES : [];
      return Array.from(new Set([...own, ...forces]), (key) => `${id}.${key}`);
    });
  }

  /** The engine to read forces from. Where no step has made them yet, a copy of the run takes one. */
  private loaded(): Engine {
    if (this.steps !== this.unloadedAt) return this.engine;
    if (!this.trial) {
      const copy = new Simulation(this.scene);
      if (this.steps > 0 || this.isDisturbed) copy.restore(this.snapshot());
      if (this.steps === 0) copy.engine.settings.timeStep *= TRIAL_STEP;
      copy.engine.step();
      this.trial = copy.engine;
    }
    return this.trial;
  }
}
