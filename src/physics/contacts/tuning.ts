// The thresholds of sticky and one-way bodies, and of casts. AssemblyScript's compiler reads this file too.

/** In sizes: a sticky body that lands no faster than after a fall this far has been put down, and has hit nothing. */
export const HIT_FALL = 0.01;
/** The share of the way to a hit that the last cut goes; and in substeps, how near it must be to count as now. */
export const HIT_SHORT = 0.999;
export const HIT_DONE = 1e-4;
/** Of whatever a sticky body meets. It is nothing, but not zero, so that the meeting is found at its instant as a bounce is. */
export const STICKY_RESTITUTION = 1e-14;

/** A one-way body stops what meets it along a normal whose part along its +y is more than this. */
export const ONE_WAY_LEAN = 0.05;
/** In sizes: what is found no deeper than this in its top has come from above. Resting bodies sink a tenth as far. */
export const ONE_WAY_DEPTH = 0.01;

/** In sizes: a cast has arrived at this gap. It gives up after so many advances. */
export const CAST_TOLERANCE = 1e-4;
export const CAST_ROUNDS = 16;
