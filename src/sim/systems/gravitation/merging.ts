import { List } from '../../../math/table';
import type { GravityLaw } from '../../../physics';
import type { InstanceRegistry } from '../../instances/registry';
import type { Context } from '../../context';
import type { StepEvents } from '../../events';
import type { System } from '../../system';

/** Joins bodies that meet, putting their sum at their common centre of mass. */
export class Merging implements System {
  readonly stopsWithGame = true;
  private readonly met = new List();
  /** In this step. */
  private readonly merged: [number, number][] = [];

  constructor(
    private readonly context: Context,
    private readonly registry: InstanceRegistry,
    private readonly law: GravityLaw,
    private readonly events: StepEvents,
  ) {}

  /** Joins discs and points that will meet in the coming step, which contacts could miss. */
  beforeStep(): void {
    this.context.engine.forces.foreseeMeetings(this.law, this.met);
    this.mergeMet();
  }

  /** Joins whatever else the engine has found touching, and has kept from passing through. */
  afterStep(): void {
    this.context.engine.contacts.listTouching(this.met, false);
    this.mergeMet();
    if (this.merged.length > 0) this.reportMerged();
  }

  private mergeMet(): void {
    const { bodies } = this.context.engine;
    const { met } = this;
    for (let place = 0; place < met.count; place += 2) {
      const a = met.items[place];
      const b = met.items[place + 1];
      if (
        !bodies.isPresent(a) ||
        !bodies.isPresent(b) ||
        !this.registry.prototypeOf(a) ||
        !this.registry.prototypeOf(b)
      )
        continue;
      if (this.outlasts(a, b)) this.merge(a, b);
      else this.merge(b, a);
    }
  }

  /** What cannot move outlasts what can, a shape outlasts a point, and otherwise the heavier does. */
  private outlasts(a: number, b: number): boolean {
    const { bodies } = this.context.engine;
    if (bodies.isDynamic(a) !== bodies.isDynamic(b)) return !bodies.isDynamic(a);
    const { size, mass } = bodies.bulkOf(a);
    const other = bodies.bulkOf(b);
    return size > 0 === other.size > 0 ? mass >= other.mass : size > 0;
  }

  private merge(survivor: number, absorbed: number): void {
    const { engine, assembly } = this.context;
    for (const system of [...assembly.systems, ...assembly.objects.values()]) system.bodiesMerged?.(survivor, absorbed);
    this.registry.remove(absorbed);
    const growth = engine.bodies.absorb(survivor, absorbed);
    if (engine.bodies.isDynamic(survivor)) this.registry.instanceOf(survivor).state.scale *= growth;
    if (this.events.isHeard) this.merged.push([Math.min(survivor, absorbed), Math.max(survivor, absorbed)]);
  }

  /** To merge is to touch, even for two that met before the engine could see it. */
  private reportMerged(): void {
    const { events } = this;
    for (const [a, b] of this.merged.splice(0)) {
      let isReported = false;
      for (let place = 0; place < events.count; place++) {
        const event = events.at(place);
        isReported ||= event.type === 'contact' && event.a === a && event.b === b;
      }
      if (!isReported) events.add('contact', a, b);
    }
  }
}
