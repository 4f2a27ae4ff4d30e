import { List } from '../../../math/table';
import type { GravityLaw } from '../../../physics';
import type { InstanceRegistry } from '../../instances/registry';
import type { Context } from '../../context';
import type { System } from '../../system';

/** Joins bodies that meet, putting their sum at their common centre of mass. */
export class Merging implements System {
  readonly stopsWithGame = true;
  private readonly met = new List();

  constructor(
    private readonly context: Context,
    private readonly registry: InstanceRegistry,
    private readonly law: GravityLaw,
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
    const { engine, events, assembly } = this.context;
    for (const system of [...assembly.systems, ...assembly.objects.values()]) system.bodiesMerged?.(survivor, absorbed);
    this.registry.remove(absorbed);
    const growth = engine.bodies.absorb(survivor, absorbed);
    if (engine.bodies.isDynamic(survivor)) this.registry.instanceOf(survivor).state.scale *= growth;
    const isReported = events.some(
      (event) =>
        event.type === 'touch' &&
        event.it + event.other === survivor + absorbed &&
        (event.it === survivor || event.it === absorbed),
    );
    if (!isReported) events.push({ type: 'touch', it: survivor, other: absorbed });
  }
}
