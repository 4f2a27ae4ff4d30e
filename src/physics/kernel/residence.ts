// An engine's tables lie in the kernel's memory while it is in use, so both languages work on them in place. Nothing
// tells when an engine has been dropped, so those that have gone unused for longest are moved back out.
//
// Moving a table replaces its arrays. So does the growth of the memory, which any call of the kernel can cause.
import type { Column, Table } from '../../math/table';
import { COLUMNS } from './layout.generated';
import { type Exports, type Host, loadKernel } from './load';

/** Speed only: how many idle engines stay in the kernel's memory, and how many bytes they may take. */
const MAX_IDLE = 64;
const MAX_IDLE_BYTES = 4_000_000;

const ARRAYS = { f64: Float64Array, i32: Int32Array, u8: Uint8Array };
type TableName = keyof typeof COLUMNS;
type Columns<Name extends TableName> = {
  [Entry in (typeof COLUMNS)[Name][number] as Entry[0]]: Arrays[Entry[1]];
};
type Arrays = { f64: Float64Array; i32: Int32Array; u8: Uint8Array };
/** The compiler checks by this that each table has the columns that the kernel expects. */
export type SharedTables = { readonly [Name in TableName]: Table & Columns<Name> };

const aligned = (bytes: number): number => (bytes + 15) & ~15;

/** The columns of one table that the kernel uses. */
class Placement {
  /** The table's capacity when it was placed, or 0. If that has changed, it has grown into arrays of its own. */
  private capacity = 0;
  private address = 0;
  private lengths: number[] = [];
  bytes = 0;
  private directory = -1;

  constructor(
    private readonly name: TableName,
    private readonly table: Table,
  ) {}

  get isPlaced(): boolean {
    return this.capacity === this.table.capacity;
  }

  private get columns(): Record<string, Column> {
    return this.table as unknown as Record<string, Column>;
  }

  place(): void {
    this.evict();
    const own = COLUMNS[this.name].map(([column]) => this.columns[column]);
    this.lengths = own.map(({ length }) => length);
    this.bytes = own.reduce((sum, { byteLength }) => sum + aligned(byteLength), 0);
    this.address = kernel.allocate(this.bytes) >>> 0;
    followMemory();
    this.capacity = this.table.capacity;
    this.bind();
    COLUMNS[this.name].forEach(([column], index) => this.columns[column].set(own[index]));
  }

  /** Makes the table's arrays anew from the memory. */
  bind(): void {
    if (!this.isPlaced) return;
    let at = this.address;
    COLUMNS[this.name].forEach(([column, type], index) => {
      this.columns[column] = new ARRAYS[type](kernel.memory.buffer, at, this.lengths[index]);
      at += aligned(this.columns[column].byteLength);
    });
  }

  evict(): void {
    if (this.isPlaced) for (const [column] of COLUMNS[this.name]) this.columns[column] = this.columns[column].slice();
    if (this.address) kernel.release(this.address);
    this.capacity = this.address = this.bytes = 0;
  }

  /** Tells the kernel where the columns are. Their addresses follow the count. */
  announce(): void {
    this.directory = kernel[this.name].value >>> 2;
    COLUMNS[this.name].forEach(
      ([column], index) => (words[this.directory + 1 + index] = this.columns[column].byteOffset),
    );
  }

  count(): void {
    words[this.directory] = this.table.count;
  }
}

let kernel: Exports;
let words = new Int32Array(0);
/** All of its memory, as floats. */
export let memory = new Float64Array(0);
/** The fields of the kernel's `Exchange`. */
export let exchange = new Float64Array(0);
/** From the one that was used longest ago to the present one. */
const residents = new Set<Residence>();
let present: Residence | undefined;
/** The engine whose shapes the kernel's trees hold. */
let indexed: Residence | undefined;
/** Set only while the kernel runs for it, so that nothing here keeps a whole engine alive. */
let host: Host | undefined;

/** Call it after any call of the kernel that may allocate, before the tables are used. */
export function followMemory(): void {
  if (words.length > 0) return;
  words = new Int32Array(kernel.memory.buffer);
  memory = new Float64Array(kernel.memory.buffer);
  exchange = new Float64Array(kernel.memory.buffer, kernel.exchange.value);
  for (const resident of residents) for (const placement of resident.placements) placement.bind();
}

function hostNow(): Host {
  followMemory();
  return host!;
}

export function setHost(serving: Host | undefined): void {
  host = serving;
}

function start(): void {
  kernel = loadKernel({
    evaluateForces: (island, count) => hostNow().evaluateForces(island, count),
    drive: (body) => hostNow().drive(body),
    followRails: (island) => hostNow().followRails(island),
    rewindRail: (row) => hostNow().rewindRail(row),
  });
}

const bytesOf = ({ placements }: Residence): number => placements.reduce((sum, { bytes }) => sum + bytes, 0);

/** One engine's place in the kernel. */
export class Residence {
  readonly placements: Placement[];

  constructor(tables: SharedTables) {
    this.placements = (Object.keys(COLUMNS) as TableName[]).map((name) => new Placement(name, tables[name]));
  }

  /** Makes the kernel work on these tables as they now are. */
  enter(): Exports {
    if (!kernel) start();
    followMemory();
    const { placements } = this;
    const isNew = present !== this;
    if (isNew) this.moveIn();
    for (let index = 0; index < placements.length; index++) {
      const placement = placements[index];
      const isMoved = !placement.isPlaced;
      if (isMoved) placement.place();
      if (isMoved || isNew) placement.announce();
      placement.count();
    }
    return kernel;
  }

  /** The same before a step, which also needs the trees. */
  enterToStep(): Exports {
    this.enter();
    if (indexed !== this) kernel.forgetShapes();
    indexed = present;
    return kernel;
  }

  /** Call it when the tables have been restored. */
  forgetShapes(): void {
    if (indexed === this) indexed = undefined;
  }

  private moveIn(): void {
    residents.delete(this);
    let idleBytes = [...residents].reduce((sum, idle) => sum + bytesOf(idle), 0);
    for (const idle of residents) {
      if (residents.size <= MAX_IDLE && idleBytes <= MAX_IDLE_BYTES) break;
      idleBytes -= bytesOf(idle);
      idle.forgetShapes();
      for (const placement of idle.placements) placement.evict();
      residents.delete(idle);
    }
    residents.add(this);
    // oxlint-disable-next-line typescript/no-this-alias -- it is the engine that the kernel works on
    present = this;
  }
}
