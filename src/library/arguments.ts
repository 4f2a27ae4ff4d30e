// A program's mistakes, as errors that name them.
import type { Vec2 } from '../math/vec2';
import { levelCalled } from '../scene/levels';
import { PlumbError } from '../scene/message';
import { nearestNames } from '../scene/nearest';
import type { Scene } from '../scene/scene';

const MAX_SHOWN = 60;

export function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.slice(0, 4).map((item) => (Array.isArray(item) ? '[…]' : shown(item)))}]`;
  if (typeof value === 'string') return `'${value.slice(0, MAX_SHOWN)}'`;
  if (typeof value === 'object' && value) return `{${Object.keys(value).slice(0, 4)}}`;
  return typeof value === 'function' ? 'a function' : String(value);
}

/** `what` is the call and its argument, as in `spawn: position`. */
export function wrongSort(what: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${wanted}, not ${shown(value)}.`);
}

export function checkedNumber(what: string, value: unknown): number {
  if (!Number.isFinite(value)) throw wrongSort(what, 'a finite number', value);
  return value as number;
}

/** A copy, so that the caller may use its array again. */
export function checkedVector(what: string, value: unknown): Vec2 {
  const pair = value as ArrayLike<number> | undefined;
  if (pair?.length !== 2 || !Number.isFinite(pair[0]) || !Number.isFinite(pair[1]))
    throw wrongSort(what, '[x, y], two finite numbers', value);
  return [pair[0], pair[1]];
}

export function checkedLevel(scene: Scene, level: unknown): Scene {
  if (typeof level === 'string' || typeof level === 'number') return levelCalled(scene, level);
  throw wrongSort('A level', 'a name, an id or a number from 1', level);
}

export function unknownName(sort: string, name: string, known: Iterable<string>): Error {
  const nearest = nearestNames(name, known, 3).join(', ');
  return new Error(`No ${sort} is called ${name}.${nearest && ` The nearest are: ${nearest}.`}`);
}

export function checkOptions(call: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw wrongSort(`${call}: the options`, `an object with any of ${known.join(', ')}`, options);
  for (const key of Object.keys(options)) if (!known.includes(key)) throw unknownName(`option of ${call}`, key, known);
}

/** Our own errors carry the editor's templates and places, which are no part of the promise. */
export function withPlainErrors<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof PlumbError ? new Error(error.message) : error;
  }
}
