export { normalizeNumberText, shownUnit } from '../../src/scene/formula/typed';

const DEGREES_PER_RADIAN = 180 / Math.PI;

/** Rounds for display to significant digits, so that a small value is never shown as 0. */
export function formatNumber(value: number, digits = 5): string {
  if (value === 0 || !Number.isFinite(value)) return String(value + 0);
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1e7) return Number(value.toPrecision(digits)).toExponential().replace('e+', 'e');
  return String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

export function toShown(value: number, unit: string | undefined): number {
  // Fifteen digits drop the last bit's error of the round trip, so that a typed 30 does not return as 29.999….
  return unit === 'rad' ? Number((value * DEGREES_PER_RADIAN).toPrecision(15)) : value;
}

export function fromShown(value: number, unit: string | undefined): number {
  return unit === 'rad' ? (value / 180) * Math.PI : value;
}

/** How much one press of an arrow, or a few pixels of scrubbing, changes a value as it is shown. */
export function stepFor(shown: number, unit: string | undefined, integer = false): number {
  if (integer || unit === 'rad') return 1;
  const size = Math.abs(shown);
  if (size === 0) return unit === undefined ? 0.01 : 0.1;
  if (size >= 0.1 && size < 10) return unit === undefined ? 0.01 : 0.1;
  return 10 ** (Math.floor(Math.log10(size)) - 1);
}

/** Adds without showing the binary error of the sum. */
export function addSteps(shown: number, steps: number, step: number): number {
  const sum = shown + steps * step;
  return Math.abs(sum) < step * 1e-9 ? 0 : Number(sum.toPrecision(12));
}
