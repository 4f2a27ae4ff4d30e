import { cos, sin } from './portable';

/** π/2 in three parts. The first two are so short that their products with a count of quarter turns are exact. */
const QUARTER_HIGH = Math.round((Math.PI / 2) * (1 << 30)) / (1 << 30);
const QUARTER_MIDDLE = Math.PI / 2 - QUARTER_HIGH;
const QUARTER_LOW = cos(Math.PI / 2);
const MOST_ANGLE = 1e6;

/**
 * The sines of the angles at the places listed in `items`, or with a `lead` of one quarter turn their cosines. It agrees
 * with `sin` and `cos` to rounding, but calls nothing, so it allocates nothing. Within an eighth of a turn of a whole
 * number of quarters, Taylor's series needs only these terms.
 */
export function sines(
  { items, start, end }: { items: Int32Array; start: number; end: number },
  out: Float64Array,
  angles: Float64Array,
  lead: 0 | 1,
): void {
  let hasLarge = false;
  for (let n = start; n < end; n++) {
    const place = items[n];
    const angle = angles[place];
    if (!(Math.abs(angle) < MOST_ANGLE)) {
      hasLarge = true;
      continue;
    }
    const quarters = Math.floor(angle * (2 / Math.PI) + 0.5);
    const rest = angle - quarters * QUARTER_HIGH - quarters * QUARTER_MIDDLE - quarters * QUARTER_LOW;
    const z = rest * rest;
    const zz = z * z;
    const oddTail = 1 / 362880 - z * (1 / 39916800) + zz * (1 / 6227020800 - z * (1 / 1307674368000));
    const evenTail = 1 / 3628800 - z * (1 / 479001600) + zz * (1 / 87178291200 - z * (1 / 20922789888000));
    const sine = rest - rest * z * (1 / 6 - z * (1 / 120) + zz * (1 / 5040 - z * oddTail));
    const cosine = 1 - z * (1 / 2 - z * (1 / 24) + zz * (1 / 720 - z * (1 / 40320) + zz * evenTail));
    // Chosen by arithmetic, since a branch on the quadrant could not be predicted.
    const quadrant = (quarters | 0) + lead;
    const odd = quadrant & 1;
    out[place] = (1 - (quadrant & 2)) * (odd * cosine + (1 - odd) * sine);
  }
  for (let n = start; n < end && hasLarge; n++) {
    const angle = angles[items[n]];
    if (!(Math.abs(angle) < MOST_ANGLE)) out[items[n]] = lead ? cos(angle) : sin(angle);
  }
}
