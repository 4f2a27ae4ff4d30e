// Containers. Nothing in the kernel is garbage collected: every record is `@unmanaged`, and lives in one of these.

const CACHE_LINE: usize = 64;

/** A plain array at an address. */
@unmanaged
export class Column<T> {
  [key: number]: T;

  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()), value);
  }
}

export type Floats = Column<f64>;
export type Ints = Column<i32>;
export type Bytes = Column<u8>;

/** A growable list of numbers or of addresses of records. */
@unmanaged
export class List<T> {
  [key: number]: T;
  count: i32 = 0;
  private capacity: i32 = 0;
  private data: usize = 0;

  @inline
  get items(): Column<T> {
    return changetype<Column<T>>(this.data);
  }

  @inline
  @operator('[]')
  get(index: i32): T {
    return this.items[index];
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    this.items[index] = value;
  }

  @inline
  push(value: T): void {
    if (this.count === this.capacity) this.grow(this.count + 1);
    this.items[this.count++] = value;
  }

  /** New items are not cleared. */
  resize(count: i32): void {
    if (count > this.capacity) this.grow(count);
    this.count = count;
  }

  /** Makes it `count` zeros. */
  zero(count: i32): void {
    this.resize(count);
    memory.fill(this.data, 0, (<usize>count) << alignof<T>());
  }

  private grow(count: i32): void {
    this.capacity = max(count, 2 * this.capacity);
    const size = (<usize>this.capacity) << alignof<T>();
    this.data = this.data ? heap.realloc(this.data, size) : heap.alloc(size);
  }
}

/** A plain array of records at an address. */
@unmanaged
export class Records<T> {
  [key: number]: T;

  @inline
  @operator('[]')
  get(index: i32): T {
    return changetype<T>(changetype<usize>(this) + <usize>index * offsetof<T>());
  }
}

/** Records side by side. It never grows while it is in use, so their addresses can be kept. They are not cleared. */
@unmanaged
export class Pool<T> {
  [key: number]: T;
  count: i32 = 0;
  private capacity: i32 = 0;
  private data: usize = 0;
  private block: usize = 0;

  @inline
  @operator('[]')
  get(index: i32): T {
    return changetype<T>(this.data + <usize>index * offsetof<T>());
  }

  /** For a hot loop, which would otherwise fetch the address again after every store. */
  @inline
  get records(): Records<T> {
    return changetype<Records<T>>(this.data);
  }

  @inline
  add(): T {
    return this.get(this.count++);
  }

  /** Empties it, with room for so many. Room that is never used costs only addresses. */
  reset(most: i32): void {
    this.count = 0;
    if (most <= this.capacity) return;
    if (this.block) heap.free(this.block);
    this.capacity = most + (most >> 1);
    this.block = heap.alloc(<usize>this.capacity * offsetof<T>() + CACHE_LINE);
    this.data = (this.block + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  }

  /** Makes it `count` records of zeros. */
  zero(count: i32): void {
    this.reset(count);
    this.count = count;
    memory.fill(this.data, 0, <usize>count * offsetof<T>());
  }
}

/** The record that lies so many bytes into another. */
export function within<Inner, Outer>(record: Outer, offset: usize): Inner {
  return changetype<Inner>(changetype<usize>(record) + offset);
}
