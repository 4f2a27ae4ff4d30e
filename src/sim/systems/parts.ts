import type { Vec2 } from '../../math/vec2';
import { areTemplates, spawnedParts } from '../../scene/part-copies';
import type { Owners } from '../assembly';
import type { RunServices } from '../services';
import type { System } from '../system';

/** A copy of a part, as it is in the engine. */
export interface PartCopy {
  id: string;
  bodies: number[];
}

interface Built extends PartCopy {
  /** Of its ropes. */
  nodes: number[];
  joints: number[];
  springs: number[];
  /** Of its bodies and then its nodes, as the design has them. */
  starts: { x: number; y: number; angle: number; vx: number; vy: number; omega: number }[];
  /** Of mass. */
  center: Vec2;
}

/** Brings in and takes away the copies of parts that scene/part-copies.ts has added to the run. */
export class Parts implements System {
  private readonly copies = new Map<string, Built[]>();
  private readonly byBody = new Map<number, Built>();
  /** The ids of those that are there, from the oldest. It is replaced and never changed, so saving needs no copy. */
  private alive: readonly string[] = [];

  constructor(private readonly run: RunServices) {}

  connect(): void {
    const { scene, engine, owners } = this.run.assembly;
    const [bodies, joints, springs] = (['bodies', 'joints', 'springs'] as const).map((table: keyof Owners) => {
      const owned = new Map<string, number[]>();
      owners[table].forEach((id, index) => owned.get(id)?.push(index) ?? owned.set(id, [index]));
      return (ids: readonly string[]): number[] => ids.flatMap((id) => owned.get(id) ?? []);
    });
    const isNode = (index: number): boolean => engine.bodies.isNode(index);
    for (const [group, { members, copies }] of spawnedParts(scene)) {
      const built = copies.map(({ id, objects }): Built => {
        const [rigid, nodes] = [bodies(objects).filter((index) => !isNode(index)), bodies(objects).filter(isNode)];
        const starts = [...rigid, ...nodes].map((index) => {
          const { x, y, angle } = engine.bodies.poseOf(index);
          const { vx, vy, omega } = engine.bodies.motionOf(index);
          return { x, y, angle, vx, vy, omega };
        });
        const center = this.centerOf(rigid);
        return { id, bodies: rigid, nodes, joints: joints(objects), springs: springs(objects), starts, center };
      });
      this.copies.set(group, built);
      for (const copy of built) for (const index of copy.bodies) this.byBody.set(index, copy);
      const unused = areTemplates(members) ? bodies(members.map(({ id }) => id)).filter(isNode) : [];
      for (const node of [...unused, ...built.flatMap(({ nodes }) => nodes)]) engine.bodies.setPresent(node, false);
    }
  }

  /** How many bodies a copy of the group has; none if it is no part that can be spawned. */
  sizeOf(group: string): number {
    return this.copies.get(group)?.[0].bodies.length ?? 0;
  }

  /** The copy that a body of the engine belongs to. */
  copyOf(body: number): PartCopy | undefined {
    return this.byBody.get(body);
  }

  /**
   * A copy with its centre of mass at `x`, `y`, or where the design has it, and `velocity` added to its own. If all are
   * in use, the oldest is taken.
   */
  spawn(group: string, [x, y]: Partial<Vec2>, [vx, vy]: Vec2 = [0, 0]): PartCopy {
    const { registry, assembly } = this.run;
    const { bodies, joints } = assembly.engine;
    const copies = this.copies.get(group)!;
    const age = (copy: Built): number => this.alive.indexOf(copy.id);
    const copy = copies.reduce((best, each) => (age(each) < age(best) ? each : best));
    const all = [...copy.bodies, ...copy.nodes];
    this.remove(copy);
    // What the run remembers of the last to use these bodies must not be taken for this one's.
    for (const index of copy.bodies) for (const system of assembly.systems) system.bodyRemoved?.(index);
    const [dx, dy] = [(x ?? copy.center[0]) - copy.center[0], (y ?? copy.center[1]) - copy.center[1]];
    joints.mend(copy.joints, copy.springs);
    all.forEach((index, place) => {
      const start = copy.starts[place];
      bodies.teleport(index, start.x + dx, start.y + dy, start.angle);
      if (bodies.isStatic(index)) return;
      bodies.setVelocity(index, start.vx + vx, start.vy + vy);
      bodies.setSpin(index, start.omega);
    });
    // Last, as a joint takes what it finds when a body arrives, and the ledger books what the body brings.
    for (const index of all) bodies.setPresent(index, true);
    for (const index of copy.bodies) registry.tellMotion(index);
    this.alive = [...this.alive, copy.id];
    return copy;
  }

  /** A copy goes as a whole, though one of its bodies can shatter alone. */
  bodyRemoved(body: number): void {
    const copy = this.byBody.get(body);
    if (copy && this.run.pieces.piecesOf(body).length === 0) this.remove(copy);
  }

  save(): readonly string[] {
    return this.alive;
  }

  load(saved: readonly string[]): void {
    this.alive = saved;
  }

  /** Bodies carry their presence over an edit, but the nodes of ropes do not. */
  carryFrom(previous: Parts): void {
    const copies = [...this.copies.values()].flat();
    this.alive = previous.alive.filter((id) => copies.some((copy) => copy.id === id));
    for (const { id, nodes } of copies)
      for (const node of nodes) this.run.assembly.engine.bodies.setPresent(node, this.alive.includes(id));
  }

  private remove({ id, bodies, nodes }: Built): void {
    if (!this.alive.includes(id)) return;
    const { registry, assembly } = this.run;
    this.alive = this.alive.filter((other) => other !== id);
    this.run.pieces.takeAway(bodies);
    for (const index of bodies) registry.remove(index);
    for (const node of nodes) assembly.engine.bodies.setPresent(node, false);
  }

  private centerOf(indices: readonly number[]): Vec2 {
    const { bodies } = this.run.assembly.engine;
    const moving = indices.filter((index) => bodies.isDynamic(index));
    let [x, y, total] = [0, 0, 0];
    for (const index of moving.length > 0 ? moving : indices) {
      const mass = moving.length > 0 ? bodies.bulkOf(index).mass : 1;
      const { centerX, centerY } = bodies.motionOf(index);
      [x, y, total] = [x + mass * centerX, y + mass * centerY, total + mass];
    }
    return [x / total, y / total];
  }
}
