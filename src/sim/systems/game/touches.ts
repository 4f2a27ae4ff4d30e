import { floats, List, Table } from '../../../math/table';
import type { InstanceRegistry, Prototype } from '../../instances/registry';
import type { SoftInstance } from '../../instances/soft-instance';
import type { Context } from '../../context';
import type { StepEvents } from '../../events';
import type { RunServices } from '../../services';
import type { System } from '../../system';

const PAIR = 0x4000000;

/** Pairs of the engine's bodies, each as one number with the lesser first. */
class Pairs extends Table {
  codes = floats();

  push(a: number, b: number): void {
    const place = this.add();
    this.codes[place] = Math.min(a, b) * PAIR + Math.max(a, b);
  }

  /** The unused end is filled to sort last, as a view of the rest would be an allocation. */
  sort(): void {
    this.codes.fill(Infinity, this.count).sort();
  }
}

/** Tells when two bodies begin and cease to touch, however many of their shapes do. */
export class Touches implements System {
  readonly stopsWithGame = true;
  private readonly context: Context;
  private readonly registry: InstanceRegistry;
  private readonly events: StepEvents;
  private pairs = new Pairs();
  private spare = new Pairs();
  private readonly touching = new List();
  /** Bodies that `pairs` has yet to be cleared of. Many may go in one step, and one pass does for them all. */
  private readonly removed = new Set<number>();
  /** A point mass has no shape for the engine to find in a sensor. */
  private readonly points: Prototype[];
  private readonly sensors: Prototype[];
  /** Nor does it look for soft bodies in these, which have a sensor among their shapes. */
  private readonly sensing: Prototype[];
  private readonly softs: SoftInstance[];

  constructor({ context, registry, events }: RunServices) {
    this.context = context;
    this.registry = registry;
    this.events = events;
    const prototypes = [...registry.allPrototypes()];
    this.sensors = prototypes.filter(({ body }) => body.sensor);
    this.points = this.sensors.length > 0 ? prototypes.filter(({ body }) => body.shapes.length === 0) : [];
    this.sensing = prototypes.filter(({ body }) => body.shapes.some(({ sensor }) => sensor ?? body.sensor));
    this.softs = this.sensing.length > 0 ? [...registry.softs.values()] : [];
  }

  beforeStep(): void {
    if (!this.events.isHeard) return;
    for (let place = 0; place < this.softs.length; place++) this.softs[place].built.sweep.noteStart();
  }

  /** Adds an event for each change. */
  afterStep(): void {
    if (!this.events.isHeard) return;
    this.events.takeBlows();
    if (this.removed.size > 0) this.load(this.save());
    const before = this.pairs;
    const now = this.spare;
    now.count = 0;
    this.findContacts(now);
    if (this.points.length > 0) this.findPointsInSensors(now);
    if (this.softs.length > 0) this.findSoftsInSensors(now);
    now.sort();
    let kept = 0;
    let old = 0;
    for (let place = 0; place < now.count; place++) {
      const pair = now.codes[place];
      if (kept > 0 && pair === now.codes[kept - 1]) continue;
      now.codes[kept++] = pair;
      while (old < before.count && before.codes[old] < pair) this.separate(before.codes[old++]);
      if (old < before.count && before.codes[old] === pair) old++;
      else if (!this.events.addContact(Math.floor(pair / PAIR), pair % PAIR)) kept--;
    }
    while (old < before.count) this.separate(before.codes[old++]);
    now.count = kept;
    this.pairs = now;
    this.spare = before;
    this.events.finish();
  }

  /** A body that is removed touches nothing, and whatever takes its place in the engine starts afresh. */
  bodyRemoved(index: number): void {
    if (this.events.isHeard) this.removed.add(index);
  }

  save(): Float64Array {
    const { pairs, removed } = this;
    const isKept = (pair: number): boolean => !removed.has(pair % PAIR) && !removed.has(Math.floor(pair / PAIR));
    return pairs.codes.subarray(0, pairs.count).filter(isKept);
  }

  load(codes: Float64Array): void {
    this.removed.clear();
    this.pairs.resize(codes.length);
    this.pairs.codes.set(codes);
  }

  carryFrom(old: Touches, renumbered: ReadonlyMap<number, number>): void {
    for (const pair of old.save()) {
      const [a, b] = [renumbered.get(pair % PAIR), renumbered.get(Math.floor(pair / PAIR))];
      if (a !== undefined && b !== undefined) this.pairs.push(a, b);
    }
    this.pairs.sort();
  }

  private separate(pair: number): void {
    this.events.add('separate', Math.floor(pair / PAIR), pair % PAIR);
  }

  private findContacts(pairs: Pairs): void {
    const { touching } = this;
    this.context.engine.contacts.listTouching(touching, true);
    for (let place = 0; place < touching.count; place += 2)
      pairs.push(touching.items[place], touching.items[place + 1]);
  }

  private findSoftsInSensors(pairs: Pairs): void {
    const sensors = this.sensing.flatMap((prototype) => this.registry.membersOf(prototype));
    for (const { isPresent, index, built } of this.softs) {
      if (!isPresent) continue;
      built.sweep.noteEnd();
      for (const sensor of sensors) if (built.sweep.meetsSensorOf(sensor)) pairs.push(index, sensor);
    }
  }

  private findPointsInSensors(pairs: Pairs): void {
    const { engine } = this.context;
    const points = this.points.flatMap((prototype) => this.registry.membersOf(prototype));
    for (const prototype of this.sensors) {
      for (const sensor of this.registry.membersOf(prototype)) {
        for (const point of points)
          if (this.registry.holdsPoint(sensor, engine.bodies.positionOf(point))) pairs.push(point, sensor);
      }
    }
  }
}
