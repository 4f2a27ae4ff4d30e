// The compiled kernel. There is one for each thread, which all of its engines share.
import { BINARY, OFFSET } from './binary.generated';
import type { COLUMNS } from './layout.generated';

/** What assembly/host.ts asks for. */
export interface Host {
  evaluateForces(island: number, count: number): void;
  drive(body: number): boolean;
  followRails(island: number): void;
  rewindRail(row: number): void;
}

/** What assembly/index.ts exports, where each is explained. Truth is 0 or 1. */
export interface Exports extends Record<keyof typeof COLUMNS | 'exchange', { value: number }> {
  memory: { buffer: ArrayBuffer };
  allocate(bytes: number): number;
  release(address: number): void;
  measureRow(row: number): void;
  measureSoft(soft: number): void;
  castContact(contact: number, body: number): number;
  forgetShapes(): void;
  hasErrors(): number;
  projectIslands(): number;
  beginStep(): void;
  findNewPairs(): number;
  newPairShape(index: number): number;
  reviewContacts(): number;
  findIslands(): number;
  advanceIslands(): void;
  findEscapes(): number;
  recallBodies(): number;
  blowCount(): number;
  blowAt(index: number): number;
  takeBreaks(): number;
  sense(): void;
  settle(maySleep: number): number;
}

// The core is checked against neither the DOM's types nor Node's, which is where this is declared.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

export function loadKernel(host: Host): Exports {
  const bytes = Uint8Array.from(BINARY, (character) => character.charCodeAt(0) - OFFSET);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { host }).exports;
}
