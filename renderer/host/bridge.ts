import type { Bridge } from '../../src/bridge/api';
import type { Result } from '../../src/bridge/result';
import { PlumbError } from '../../src/scene/message';

/** Absent in unit tests, so modules that they import must not call it while loading. */
export const bridge = (globalThis as unknown as { plumb: Bridge<File> }).plumb;

/** The value, or null if the user cancelled. A failure is thrown as a PlumbError. */
export function unwrap<Value>(result: Result<Value>): Value | null {
  if (result.status === 'failed') throw new PlumbError(result.problem);
  return result.status === 'done' ? result.value : null;
}
