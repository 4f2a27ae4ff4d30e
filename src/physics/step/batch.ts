import { List } from '../../math/table';
import { UNSET_FLOAT } from '../../math/unboxed';
import { MOTION } from '../codes';
import type { Members, State } from '../world/state';

class Span implements Members {
  items: Int32Array = new Int32Array(0);
  start = 0;
  end = 0;

  get isEmpty(): boolean {
    return this.start === this.end;
  }

  set(items: Int32Array, start: number, end: number): void {
    this.items = items;
    this.start = start;
    this.end = end;
  }
}

/** One island, as forces and integrators see it. It holds until the kernel is next called. */
export class Batch {
  /** Dynamic ones. */
  readonly bodies = new Span();
  readonly kinematic = new Span();
  readonly rows = new Span();
  readonly springs = new Span();
  /** The substep, s. */
  h = UNSET_FLOAT;
  /** The moment that the positions in `bodies` belong to. */
  time = UNSET_FLOAT;
  fastestDecay = UNSET_FLOAT;
  private readonly split = new List();

  constructor(private readonly state: State) {}

  select(island: number): void {
    const { islands, scratch, bodies } = this.state;
    const first = islands.firstBody[island];
    const count = islands.firstBody[island + 1] - first;
    if (this.split.items.length < 2 * count) this.split.resize(2 * count);
    const { items } = this.split;
    this.bodies.set(items, 0, 0);
    this.kinematic.set(items, count, count);
    for (let place = first; place < first + count; place++) {
      const body = scratch.sorted[place];
      items[(bodies.motion[body] === MOTION.DYNAMIC ? this.bodies : this.kinematic).end++] = body;
    }
    this.selectConnectors(island);
  }

  /** For a call from the kernel, which has listed the bodies that it wants. */
  selectMembers(island: number, count: number): void {
    this.bodies.set(this.state.scratch.members, 0, count);
    this.kinematic.end = this.kinematic.start;
    this.selectConnectors(island);
  }

  private selectConnectors(island: number): void {
    const { islands, rows, springs } = this.state;
    this.rows.set(rows.sorted, islands.firstRow[island], islands.firstRow[island + 1]);
    this.springs.set(springs.sorted, islands.firstSpring[island], islands.firstSpring[island + 1]);
  }
}
