import type { Kind } from '../scene/kinds';
import { originalId } from '../scene/part-copies';
import { hasObject, objectsOfKind, type Scene } from '../scene/scene';
import type { Instance } from '../sim/instances/instance';
import { unknownName, wrongSort } from './arguments';
import type { HostedRun } from './hosted-run';

/** No id of a scene has a `#`. */
export const copyId = (source: string, serial: number): string => (serial > 0 ? `${source}#${serial}` : source);

export const isCopyId = (id: string): boolean => id.includes('#');

/** Throws unless the scene has an object of this id, of one of these kinds. `sort` says them in words. */
export function checkId(scene: Scene, id: unknown, sort: string, ...kinds: Kind[]): asserts id is string {
  if (typeof id !== 'string') throw wrongSort('An id', `that of a ${sort}`, id);
  if (!hasObject(scene, id)) {
    const known = objectsOfKind(scene, ...kinds).map((object) => object.id);
    throw unknownName(sort, id, known);
  }
  const { kind } = scene.objects[id];
  if (!kinds.includes(kind)) throw new Error(`${id} is of kind ${kind}, and no ${sort}.`);
}

/** The ids by which a program knows the engine's bodies. */
export class BodyIds {
  private readonly names = new WeakMap<Instance, string>();
  /** Copies that have been looked for. Some may have gone since. */
  private readonly found = new Map<string, Instance>();

  constructor(private readonly hosted: HostedRun) {}

  idOf(index: number, source: string): string {
    const instance = this.hosted.simulation.run.registry.existingInstance(index);
    if (!instance?.state.serial) return source;
    let id = this.names.get(instance);
    if (id === undefined) this.names.set(instance, (id = copyId(source, instance.state.serial)));
    return id;
  }

  /** The engine's body, or the first node of a soft body; −1 if nothing of this id is present. */
  find(id: string): number {
    const { assembly, registry } = this.hosted.simulation.run;
    const index = isCopyId(id) ? this.findCopy(id)?.index : (assembly.objects.get(id) as { index?: number })?.index;
    if (index === undefined || !assembly.engine.bodies.isPresent(index)) return -1;
    // A joint or a spring has an index too, in a table of its own.
    return isCopyId(id) || registry.namesOf(index)?.id === id ? index : -1;
  }

  /** As `find`, but it throws an error that says why there is none. */
  get(id: string): number {
    const index = typeof id === 'string' ? this.find(id) : -1;
    if (index >= 0) return index;
    const { scene } = this.hosted.simulation.assembly;
    if (typeof id === 'string' && isCopyId(id)) this.checkCopy(id);
    else {
      checkId(scene, id, 'body', 'body', 'softBody');
      const object = scene.objects[id];
      if (object.kind === 'body' && object.template && originalId(id) === id)
        throw new Error(`${id} is a template. Spawn it, and use the copy's id.`);
    }
    throw new Error(`${id} is gone: it has been removed, or has merged or shattered.`);
  }

  /** Throws unless there is such a copy, or may have been. */
  checkCopy(id: string): void {
    const { assembly, registry } = this.hosted.simulation.run;
    const [, source, serial] = /^(.*)#([1-9]\d*)$/.exec(id) ?? [];
    const copies = registry.instances.filter(({ state }) => state.serial > 0);
    const isPast = Number(serial) <= registry.serials && !copies.some(({ state }) => state.serial === Number(serial));
    if (this.find(id) >= 0 || (isPast && hasObject(assembly.scene, source))) return;
    const known = copies.map(({ body, state }) => copyId(body.id, state.serial));
    throw unknownName('copy', id, known);
  }

  private findCopy(id: string): Instance | undefined {
    const { registry } = this.hosted.simulation.run;
    const known = this.found.get(id);
    if (known && registry.existingInstance(known.index) === known) return known;
    return this.searchFor(id);
  }

  /** From the newest, which is most often the one. */
  private searchFor(id: string): Instance | undefined {
    const { instances } = this.hosted.simulation.run.registry;
    const serial = Number(id.slice(id.indexOf('#') + 1));
    const instance = instances.findLast(({ state }) => state.serial === serial);
    if (!instance || copyId(instance.body.id, serial) !== id) return undefined;
    if (this.found.size > 2 * instances.length) this.found.clear();
    this.found.set(id, instance);
    return instance;
  }
}
