// The thresholds of sticky bodies. AssemblyScript's compiler reads this file too.

/** In sizes: a sticky body that lands no faster than after a fall this far has been put down, and has hit nothing. */
export const HIT_FALL = 0.01;
/** The share of the way to a hit that the last cut goes; and in substeps, how near it must be to count as now. */
export const HIT_SHORT = 0.999;
export const HIT_DONE = 1e-4;
/** Of whatever a sticky body meets. It is nothing, but not zero, so that the meeting is found at its instant as a bounce is. */
export const STICKY_RESTITUTION = 1e-14;
