import { cos, sin } from '../../math/portable';
import { BINARY } from './binary.generated';

/** What assembly/index.ts exports. Addresses are in bytes, and flags are 0 or 1. */
interface Exports {
  kickFirst(motions: number, count: number): void;
  noteWarm(motions: number, count: number): void;
  driftAndKick(motions: number, count: number, h: number): void;
  moveNodes(air: number, nodes: number, count: number, isHalfKick: number): void;
  solveThreads(nodes: number, ends: number, threads: number, count: number, rigidCount: number): void;
  warmStart(pairs: number, seconds: number, count: number, addToTotals: number): void;
  solveContacts(pairs: number, seconds: number, count: number, relax: number, inverseH: number, pushOut: number): void;
}

/** The core is checked against neither the DOM's types nor Node's, which is where this is declared. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const PAGE_BYTES = 65_536;

/** The hottest loops as WebAssembly SIMD. Their memory holds nothing between batches, so every run in a thread shares it. */
export class Kernels {
  run!: Exports;
  floats = new Float64Array(0);
  integers = new Int32Array(0);

  constructor(private readonly module: object) {}

  /**
   * Makes room for so many floats, which may replace `run` and the views. Returns false if there is none. It takes a new
   * memory, because growing one detaches its buffer, and V8 then checks every typed array in the program for that.
   */
  reserve(count: number): boolean {
    if (count <= this.floats.length) return true;
    try {
      const memory = new WebAssembly.Memory({ initial: Math.ceil((2 * 8 * count) / PAGE_BYTES) });
      this.run = new WebAssembly.Instance(this.module, { env: { memory }, bodies: { cos, sin } }).exports;
      this.floats = new Float64Array(memory.buffer);
      this.integers = new Int32Array(memory.buffer);
      return true;
    } catch {
      return false;
    }
  }
}

let loaded: Kernels | null | undefined;

/** Null where there is no WebAssembly SIMD, or a page's security policy forbids it. */
export function loadKernels(): Kernels | null {
  if (loaded !== undefined) return loaded;
  try {
    loaded = new Kernels(new WebAssembly.Module(Uint8Array.from(BINARY)));
  } catch {
    loaded = null;
  }
  return loaded;
}
