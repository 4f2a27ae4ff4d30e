// The kernel's exports. ../load.ts declares them for TypeScript, and ../../solver.ts calls them in the order of a step.
import { beginJourneys, recallEscapes } from './collision/proximity';
import { clearWaypoints } from './collision/sensors';
import { recall } from './island/find';

export { forgetShapes } from './collision/broad-phase';
export { findEscapes, findNewPairs, newPairShape, reviewContacts } from './collision/proximity';
export { sense } from './collision/sensors';
export { findIslands } from './island/find';
export { takeBreaks } from './joints/breaking';
export { measureRow } from './joints/coordinates';
export { hasErrors, projectIslands } from './joints/projection';
export { advanceIslands } from './step/advance';
export { settle } from './step/sleep';
export {
  bodies,
  cloths,
  contacts,
  exchange,
  islands,
  joints,
  links,
  rows,
  scratch,
  shapes,
  springs,
  vertices,
} from './tables';

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function release(address: usize): void {
  heap.free(address);
}

export function beginStep(): void {
  clearWaypoints();
  beginJourneys();
}

export function recallBodies(): bool {
  return recallEscapes(recall);
}
