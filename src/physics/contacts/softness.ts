// Both the TypeScript compiler and AssemblyScript's read this file.
//
// An overlapping contact is a heavily damped spring, ω·h = CONTACT_STIFFNESS and ζ = CONTACT_DAMPING, twice as stiff
// against what cannot move. Integrated implicitly, with q = ωh·(2ζ + ωh), its impulse P obeys
//   δP = −m·q/(1 + q)·(vn + s·ω/(2ζ + ωh)) − P/(1 + q),
// and a resting load F sinks it by F·h²/(m·(ωh)²).
import { CONTACT_DAMPING, CONTACT_STIFFNESS } from '../tuning';

const FIXED_STIFFNESS: number = 2 * CONTACT_STIFFNESS;

/** 1/(1 + q). */
export const SOFTNESS: number = 1 / (1 + CONTACT_STIFFNESS * (2 * CONTACT_DAMPING + CONTACT_STIFFNESS));
export const FIXED_SOFTNESS: number = 1 / (1 + FIXED_STIFFNESS * (2 * CONTACT_DAMPING + FIXED_STIFFNESS));
/** The share of an overlap that a substep sets out to remove. */
export const RECOVERY: number = CONTACT_STIFFNESS / (2 * CONTACT_DAMPING + CONTACT_STIFFNESS);
export const FIXED_RECOVERY: number = FIXED_STIFFNESS / (2 * CONTACT_DAMPING + FIXED_STIFFNESS);
