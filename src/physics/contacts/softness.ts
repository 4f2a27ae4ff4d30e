// Both the TypeScript compiler and AssemblyScript's read this file.

/**
 * An overlapping contact is a heavily damped spring, ω·h = STIFFNESS and ζ = DAMPING, twice as stiff against what
 * cannot move. Integrated implicitly, with q = ωh·(2ζ + ωh), its impulse P obeys
 *   δP = −m·q/(1 + q)·(vn + s·ω/(2ζ + ωh)) − P/(1 + q),
 * and a resting load F sinks it by F·h²/(m·STIFFNESS²).
 */
export const STIFFNESS: number = 1;
const DAMPING: number = 5;
const FIXED_STIFFNESS: number = 2 * STIFFNESS;

/** 1/(1 + q). */
export const SOFTNESS: number = 1 / (1 + STIFFNESS * (2 * DAMPING + STIFFNESS));
export const FIXED_SOFTNESS: number = 1 / (1 + FIXED_STIFFNESS * (2 * DAMPING + FIXED_STIFFNESS));
/** The share of an overlap that a substep sets out to remove. */
export const RECOVERY: number = STIFFNESS / (2 * DAMPING + STIFFNESS);
export const FIXED_RECOVERY: number = FIXED_STIFFNESS / (2 * DAMPING + FIXED_STIFFNESS);

/** Overlap is pushed out by at most this many body sizes in a step. */
export const PUSH_OUT: number = 0.15;

/**
 * A pile gathers its weight into a few chains of contacts, which would sink several times as far as the rest. So past an
 * overlap of KNEE body sizes a crowd's cached contacts are stiffer by the factor 1 + HARDENING, and may push out faster.
 * Other contacts are not: one whose normal turns within a substep keeps the speed that pushing out gave it.
 */
export const KNEE: number = 0.1;
export const HARDENING: number = 3;
export const CACHED_PUSH_OUT: number = 0.25;
