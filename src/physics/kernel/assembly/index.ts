// The kernel's exports. ../load.ts declares them for TypeScript, and ../../solver.ts calls them in the order of a step.
import { beginJourneys, findEscapes as findStrays, recallEscapes } from './collision/proximity';
import { clearWaypoints } from './collision/sensors';
import { clearBlows } from './contacts/blows';
import { recall } from './island/find';
import { recallCloths } from './step/cloth-plan';

export { forgetShapes } from './collision/broad-phase';
export { castContact } from './collision/cast';
export { findNewPairs, newPairShape, reviewContacts } from './collision/proximity';
export { sense } from './collision/sensors';
export { blowAt, blowCount } from './contacts/blows';
export { findIslands } from './island/find';
export { takeBreaks } from './joints/breaking';
export { measureRow } from './joints/coordinates';
export { hasErrors, projectIslands } from './joints/projection';
export { measureSoft } from './soft/report';
export { advanceIslands } from './step/advance';
export { settle } from './step/sleep';
export {
  bodies,
  cloths,
  contacts,
  elements,
  exchange,
  guides,
  islands,
  joints,
  links,
  points,
  rows,
  scratch,
  shapes,
  softs,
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
  clearBlows();
  beginJourneys();
}

/** Returns the number of new pairs, or −1 if the step stands as it is. */
export function findEscapes(): i32 {
  const pairCount = findStrays();
  return pairCount < 0 && recallCloths((): void => {}) ? 0 : pairCount;
}

export function recallBodies(): bool {
  const hasEscapes = recallEscapes(recall);
  return recallCloths(recall) || hasEscapes;
}
