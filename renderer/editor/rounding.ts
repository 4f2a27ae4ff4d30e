import { roundUp } from '../../src/draw/round-up';
import { tidy } from '../../src/math/tidy';

export const roundTo = (value: number, step: number): number => tidy(Math.round(value / step) * step);

export const significant = (value: number, digits = 3): number => Number(value.toPrecision(digits));

export interface Grid {
  /** The spacings of the labelled lines, of the faint ones, and of the points that the pointer snaps to, in metres. */
  major: number;
  minor: number;
  snap: number;
}

/** Each spacing divides the one before it. `pixel` is metres per pixel. */
export function gridAt(pixel: number): Grid {
  const major = roundUp(64 * pixel);
  const snap = tidy(major / (major / pixel > 120 ? 20 : 10));
  return { major, minor: tidy(major / (major.toExponential().startsWith('2') ? 4 : 5)), snap };
}
