import type { Assembly } from '../assembly';
import type { Frame } from '../frame';
import type { SimInput } from '../input';
import { namedBonds } from '../instances/bonds';
import { ownOverrides } from '../instances/own-overrides';
import { bringBodies } from '../joining';
import { createObject } from '../kinds';
import { SimBody } from '../kinds/body';
import type { SimObject } from '../object';
import type { RunServices } from '../services';
import { Saver, Stepper, type System } from '../system';
import { SimWorld } from '../world';

/** Builds the scene's objects, and passes each hook on to them in the scene's order. The world comes last. */
export class Objects implements System {
  private readonly assembly: Assembly;
  /** By their place in a frame. Null for one that does nothing in a run. */
  private readonly ordered: (SimObject | null)[];
  private readonly saver: Saver;
  private readonly stepper: Stepper;
  private readonly watchingRemovals: SimObject[];

  constructor(private readonly run: RunServices) {
    const { scene, objects } = (this.assembly = run.assembly);
    const build = (id: string, create: () => SimObject | null): SimObject | null => {
      const object = run.assembly.owning(id, create);
      if (object) objects.set(id, object);
      return object;
    };
    this.ordered = [
      ...scene.order.map((id) => build(id, () => createObject(scene.objects[id], run))),
      build('world', () => new SimWorld(run)),
    ];
    const all = [...objects.values()];
    this.saver = new Saver(all);
    this.stepper = new Stepper(all, run.game);
    this.watchingRemovals = all.filter((object) => object.bodyRemoved);
  }

  connect(): void {
    const { assembly } = this;
    for (const [id, object] of assembly.objects) if (object.connect) assembly.owning(id, () => object.connect?.());
  }

  resume(): void {
    for (const object of this.assembly.objects.values()) object.resume?.();
  }

  input(event: SimInput): void {
    for (const object of this.assembly.objects.values()) object.input?.(event);
  }

  beginStep(): void {
    this.stepper.beginStep();
  }

  beforeStep(): void {
    this.stepper.beforeStep();
  }

  afterStep(): void {
    this.stepper.afterStep();
  }

  bodyRemoved(body: number): void {
    for (const object of this.watchingRemovals) object.bodyRemoved?.(body);
  }

  save(): unknown[] {
    return this.saver.save();
  }

  load(saved: unknown[], isRestart: boolean): void {
    this.saver.load(saved, isRestart);
  }

  carryFrom(previous: Objects, renumbered: Map<number, number>): void {
    const carry = ([id, object]: [string, SimObject]): void => {
      const before = previous.assembly.objects.get(id);
      if (before?.constructor === object.constructor) object.carryFrom?.(before, renumbered);
      else object.joinRun?.();
    };
    // Bodies go first, so that what holds on to them finds them where they are.
    const all = [...this.assembly.objects];
    const bodies = all.filter(([, object]) => object instanceof SimBody);
    bodies.forEach(carry);
    const added = bodies.map(([id]) => id).filter((id) => !previous.assembly.objects.has(id));
    bringBodies(this.assembly, added);
    all.filter(([, object]) => !(object instanceof SimBody)).forEach(carry);
  }

  frameValues(): Pick<Frame, 'values' | 'offsets' | 'overrides' | 'bonds' | 'leaps'> {
    const { ordered } = this;
    const blocks = new Map<number, Float64Array>();
    const offsets = new Int32Array(ordered.length + 1);
    for (let place = 0; place < ordered.length; place++) {
      const block = ordered[place]?.block?.();
      if (block) blocks.set(place, block);
      offsets[place + 1] = offsets[place] + (ordered[place]?.frameSize?.() ?? 0) + (block?.length ?? 0);
    }
    const values = new Float64Array(offsets[ordered.length]);
    for (let place = 0; place < ordered.length; place++) ordered[place]?.writeFrame?.(values, offsets[place]);
    for (const [place, block] of blocks) values.set(block, offsets[place + 1] - block.length);
    const { live, engine, owners } = this.assembly;
    const { leaps } = engine.bodies.groups;
    return {
      values,
      offsets,
      overrides: [...live.save(), ...ownOverrides(this.run.registry)],
      bonds: namedBonds(engine, owners.bodies),
      leaps,
    };
  }
}
