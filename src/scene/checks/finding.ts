import type { FieldPath } from '../field-path';
import type { Message, Problem } from '../message';

/**
 * A scene with a `fatal` finding is not opened. One with an `error` opens in the editor, where it can be fixed, but
 * the command line and the library refuse it. One with a `warning` runs.
 */
type Severity = 'fatal' | 'error' | 'warning';

export interface Finding extends Problem {
  severity: Severity;
  /** The field at fault. */
  path?: FieldPath;
}

/** How a check tells what it found in the object that it was given. */
export type Report = (severity: Severity, path: FieldPath, problem: Message) => void;
