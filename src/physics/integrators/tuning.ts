// The thresholds of free motion. h is the substep, dt the step and ω an island's fastest rate. Work is the cost of
// evaluating an island's forces once: half a unit for each body and each spring, and a quarter of each generator's cost.

/** The estimated error of a substep's mean acceleration, as a share of the island's greatest. For a spring, ω·h is then 0.1. */
export const TOLERANCE = 2e-7;
/** As shares of a speed and of a distance from the origin: their rounding, which the forces turn into noise. */
export const SPEED_NOISE = 1e-13;
export const POSITION_NOISE = 1e-16;

/** The most ω·h of a substep that crosses an edge. */
export const CROSSING_PHASE = 0.6;
/** As a share of the substep that the error allows: one that is cut so short is first tried in a single stage. */
export const SHORT_SUBSTEP = 1 / 50;

/** In substeps times work, and in substeps: what one island may spend on each step under error control, in the long run. */
export const ALLOWANCE = 12_000;
export const MOST_ALLOWED = 2048;
/**
 * An island of n springs is allowed no more than (this / n)² substeps. The more springs, the further its fastest vibration
 * lies above the motion that one sees, which Verlet's method then follows well at a fraction of the cost.
 */
export const MANY_SPRINGS = 1500;
/** How many steps' allowance it may borrow for a short event, such as a comet's turn. */
export const CREDIT_STEPS = 60;
/** The factor by which substeps lengthen as the credit runs out, and the ω·h that they then have. */
export const MOST_LENIENCY = 3;
export const LENIENT_PHASE = 0.3;

/** How many of Verlet's substeps cost as much as one under error control. */
export const VERLET_PER_CONTROLLED = 4;
/** ω·h at which Verlet's method still resolves a force. */
export const VERLET_RESOLVED = 0.3;
/** ω·h beyond which RK4 loses too much energy. */
export const RK4_USABLE = 0.1;
/** ω·h for a named integrator, which is left its faults but not allowed to blow up. */
export const NAMED_STABLE = 0.2;
/** In substeps times work: what one island may spend to be stable; and bounds on the substeps that this buys. */
export const STABILITY_BUDGET = 32_000;
export const LEAST_FOR_STABILITY = 16;
export const MOST_FOR_STABILITY = 16_384;
/** Decay rate times h to which drag is limited. Above 1 it would overshoot the speed of the air. */
export const MAX_DRAG_DECAY = 0.8;
