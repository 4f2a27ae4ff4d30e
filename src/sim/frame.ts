import { lerp, type Pose, type Vec2 } from '../math/vec2';
import { parsePath, withValue } from '../scene/field-path';
import { withPartCopies } from '../scene/part-copies';
import type { SceneObject } from '../scene/kinds';
import type { Owner } from '../scene/references';
import type { Scene } from '../scene/scene';
import type { FieldValue } from '../scene/settable';

/** What a rule or a formula has set a field to. `id` is an object's, `world`, or a `memberId`. */
export type Override = [id: string, field: string, value: FieldValue];

/** One body among its copies, by its slot in a frame. The original's is −1. */
export const memberId = (id: string, slot: number): string => `${id}#${slot}`;

/** Where the frame of reference is. `start` is where it was as the run began, and `jumps` is as a body's. */
export interface FramePlace {
  x: number;
  y: number;
  angle: number;
  jumps: number;
  start: Vec2;
}

/** Two bodies that have stuck together, by id. The holder is the harder to move, and has none if it is the world's edge. */
export interface Bond {
  holder: string | undefined;
  held: string;
}

/**
 * One instant of a run, in two arrays that a worker can transfer. The object at index i of the scene's order owns
 * `values[offsets[i]]` up to `values[offsets[i + 1]]`, laid out as blocks.ts says. The world's come next.
 */
export interface Frame {
  step: number;
  time: number;
  values: Float64Array;
  offsets: Int32Array;
  overrides?: Override[];
  reference?: FramePlace;
  bonds?: Bond[];
  /** Counts the times that a joined group was put somewhere else. Its connectors cannot be drawn on the way there. */
  leaps?: number;
}

const indexCache = new WeakMap<readonly string[], Map<string, number>>();

/** Each object's place in the order, which is also its place in a frame. */
function orderIndex(scene: Scene): Map<string, number> {
  let index = indexCache.get(scene.order);
  if (!index) {
    index = new Map(scene.order.map((id, place) => [id, place]));
    indexCache.set(scene.order, index);
  }
  return index;
}

/** Reads the moment a fraction `blend` of the way from one frame to the next. `select` an object, then read it. */
export class FrameView {
  /** How many values the selected object has in the later frame. */
  size = 0;
  private readonly index: Map<string, number>;
  private before = 0;
  private after = 0;
  private sizeBefore = 0;
  private overridesById?: Map<string, Override[]>;

  constructor(
    readonly scene: Scene,
    readonly previous: Frame,
    readonly current: Frame = previous,
    readonly blend = 1,
  ) {
    this.index = orderIndex(withPartCopies(scene));
    if (previous.leaps !== current.leaps) this.blend = 1;
  }

  get time(): number {
    return this.previous.time + (this.current.time - this.previous.time) * this.blend;
  }

  /** Of the frame of reference, if the run has one. */
  get reference(): (Pose & { start: Vec2 }) | undefined {
    const to = this.current.reference;
    if (!to) return undefined;
    const from = this.previous.reference?.jumps === to.jumps ? this.previous.reference : to;
    return {
      position: lerp([from.x, from.y], [to.x, to.y], this.blend),
      angle: from.angle + (to.angle - from.angle) * this.blend,
      start: to.start,
    };
  }

  /** An object or the world, with the fields that the run has set. */
  live<Live extends Owner>(design: Live): Live {
    return this.overridden(design, 'id' in design ? design.id : 'world');
  }

  /** A live body with the fields that have been set on the copy in this slot alone. */
  member<Live extends Owner & { id: string }>(live: Live, slot: number): Live {
    return this.current.overrides?.length ? this.overridden(live, memberId(live.id, slot)) : live;
  }

  /** Whether the run has hidden or shown anything. */
  get hidesOrShows(): boolean {
    return this.current.overrides?.some(([, field]) => field === 'hidden') ?? false;
  }

  /** Whether the object is to be seen, or any copy of it. */
  shows(design: SceneObject): boolean {
    const isShownCopy = ([id, field, value]: Override): boolean =>
      field === 'hidden' && !value && id.startsWith(`${design.id}#`);
    return !this.live(design).hidden || (this.current.overrides?.some(isShownCopy) ?? false);
  }

  private overridden<Live>(design: Live, id: string): Live {
    const { overrides } = this.current;
    if (!overrides?.length) return design;
    if (!this.overridesById) {
      const byId = (this.overridesById = new Map<string, Override[]>());
      for (const override of overrides) if (!byId.get(override[0])?.push(override)) byId.set(override[0], [override]);
    }
    const own = this.overridesById.get(id) ?? [];
    return own.reduce((live, [, field, value]) => withValue(live, parsePath(field), value), design);
  }

  /** False when the run has nothing to say about the object. */
  select(id: string): boolean {
    const place = id === 'world' ? this.index.size : this.index.get(id);
    if (place === undefined) return false;
    this.before = this.previous.offsets[place];
    this.sizeBefore = this.previous.offsets[place + 1] - this.before;
    this.after = this.current.offsets[place];
    this.size = this.current.offsets[place + 1] - this.after;
    return this.size > 0;
  }

  /** For flags and counts. */
  latest(offset: number): number {
    return this.current.values[this.after + offset];
  }

  earlier(offset: number): number {
    return offset < this.sizeBefore ? this.previous.values[this.before + offset] : this.latest(offset);
  }

  /** For values that change smoothly. */
  blended(offset: number): number {
    const earlier = this.earlier(offset);
    return earlier + (this.latest(offset) - earlier) * this.blend;
  }
}
