export type Column = Float64Array | Int32Array | Uint8Array;

const FIRST_CAPACITY = 8;

/** Declare a column with `width` values for each record. */
export const floats = (width = 1): Float64Array => new Float64Array(FIRST_CAPACITY * width);
export const ints = (width = 1): Int32Array => new Int32Array(FIRST_CAPACITY * width);
export const bytes = (width = 1): Uint8Array => new Uint8Array(FIRST_CAPACITY * width);

const columnNames = new WeakMap<Table, string[]>();

/**
 * A struct of arrays. Every typed-array field of a subclass is a column, so that growing and snapshots can never miss
 * one. Growing replaces the arrays: do not keep one across `add` or `resize`.
 */
export class Table {
  count = 0;
  /** The records that its columns have room for. */
  capacity = FIRST_CAPACITY;

  /** The new record is all zeros unless the table has shrunk before. */
  add(): number {
    this.resize(this.count + 1);
    return this.count - 1;
  }

  resize(count: number): void {
    if (count > this.capacity) this.grow(Math.max(count, 2 * this.capacity));
    this.count = count;
  }

  clear(record: number): void {
    const columns = this as unknown as Record<string, Column>;
    let names = columnNames.get(this);
    if (!names) columnNames.set(this, (names = this.allColumns().map(([name]) => name)));
    for (let place = 0; place < names.length; place++) {
      const column = columns[names[place]];
      const width = column.length / this.capacity;
      for (let at = record * width; at < (record + 1) * width; at++) column[at] = 0;
    }
  }

  /** Views of the bytes in use, one for each column. */
  contents(): Uint8Array[] {
    return this.allColumns().map(
      ([, column]) =>
        new Uint8Array(column.buffer, column.byteOffset, (column.byteLength / this.capacity) * this.count),
    );
  }

  private allColumns(): [string, Column][] {
    return Object.entries(this).filter(([, value]) => ArrayBuffer.isView(value));
  }

  private grow(capacity: number): void {
    for (const [name, column] of this.allColumns()) {
      const larger = new (column.constructor as new (length: number) => Column)(
        (column.length / this.capacity) * capacity,
      );
      larger.set(column);
      Object.assign(this, { [name]: larger });
    }
    this.capacity = capacity;
  }
}

/** A growable list of indices. */
export class List extends Table {
  items = ints();

  push(item: number): void {
    // Inherited methods see every kind of table and so run slowly; this one is too hot for that.
    if (this.count < this.items.length) this.count++;
    else this.add();
    this.items[this.count - 1] = item;
  }
}
