import { UNSET_FLOAT } from '../../math/unboxed';
import { ints, List, Table } from '../../math/table';

class Entries extends Table {
  batch = ints();
  item = ints();
  sorted = ints();
}

/** Sorts items by batch, keeping their order. After `select`, a batch's are `items[start]` up to `items[end]`. */
export class Buckets {
  private readonly entries = new Entries();
  private readonly ends = new List();
  items = this.entries.sorted;
  start = 0;
  end = 0;

  get isEmpty(): boolean {
    return this.start === this.end;
  }

  clear(): void {
    this.entries.count = 0;
  }

  add(batch: number, item: number): void {
    const { entries } = this;
    const entry = entries.count < entries.item.length ? entries.count++ : entries.add();
    entries.batch[entry] = batch;
    entries.item[entry] = item;
  }

  sort(batchCount: number): void {
    const { batch, item, sorted, count } = this.entries;
    this.ends.resize(batchCount + 1);
    const ends = this.ends.items.fill(0, 0, batchCount + 1);
    if (batchCount === 1) {
      ends[0] = count;
      this.items = item;
      return;
    }
    for (let entry = 0; entry < count; entry++) ends[batch[entry] + 1]++;
    for (let index = 1; index <= batchCount; index++) ends[index] += ends[index - 1];
    for (let entry = 0; entry < count; entry++) sorted[ends[batch[entry]]++] = item[entry];
    this.items = sorted;
  }

  select(batch: number): void {
    this.start = batch === 0 ? 0 : this.ends.items[batch - 1];
    this.end = this.ends.items[batch];
  }
}

/** Islands that are advanced together through one step, and how. */
export class Batch {
  /** Dynamic ones. */
  readonly bodies = new Buckets();
  readonly kinematic = new Buckets();
  /** Bodies with ground friction. */
  readonly grounded = new Buckets();
  /** Contacts between rigid bodies. Only crowds have cached ones, which keep their manifold for the step and roll freely. */
  readonly cached = new Buckets();
  readonly fresh = new Buckets();
  /** Those of either that have restitution. */
  readonly bouncy = new Buckets();
  /** Contacts of any kind that are collided in every substep. */
  readonly collided = new Buckets();
  readonly ropeContacts = new Buckets();
  readonly clothContacts = new Buckets();
  readonly rows = new Buckets();
  readonly springs = new Buckets();
  readonly cloths = new Buckets();
  readonly buckets = Object.values(this) as Buckets[];

  /** Whether it is one island that goes to free motion, and not to the constraint pipeline. */
  isFree = false;
  substeps = 1;
  /** The substep, s. */
  h = UNSET_FLOAT;
  /** The moment that the positions in `bodies` belong to. */
  time = UNSET_FLOAT;
  fastestDecay = UNSET_FLOAT;
  /** The most contact iterations in half a substep. */
  iterations = 1;
  /** Whether any applied force depends on position, velocity or time. */
  forcesVary = false;

  /** Joints aside, whether its bodies feel nothing but constant forces and cached contacts that do not bounce. */
  get hasOnlyCachedContacts(): boolean {
    const contactsAreCached = this.fresh.isEmpty && this.bouncy.isEmpty;
    const forcesAreConstant = !this.forcesVary && this.springs.isEmpty && this.grounded.isEmpty;
    return contactsAreCached && forcesAreConstant && this.kinematic.isEmpty && this.cloths.isEmpty;
  }

  /** Whether there is anything for sequential impulses to do. */
  get needsIterating(): boolean {
    return !this.cached.isEmpty || !this.fresh.isEmpty || !this.grounded.isEmpty;
  }
}
