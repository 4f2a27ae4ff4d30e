// A cloth as `Weave` packs it. Both the TypeScript compiler and AssemblyScript's read this file.

// A node's position after the drift, its inverse mass, and its position before.
export const X = 0;
export const Y = 1;
export const WEIGHT = 2;
export const LAST_X = 3;
export const LAST_Y = 4;
export const NODE_WIDTH = 5;

// A link's length, the share of a correction that each end takes, and the corrections so far.
export const LENGTH = 0;
export const FROM_SHARE = 1;
export const TO_SHARE = 2;
export const PULLED = 3;
export const THREAD_WIDTH = 4;

// What gravity and the air do to a free node's move in one substep.
export const FALL_X = 0;
export const FALL_Y = 1;
export const BLOWN_X = 2;
export const BLOWN_Y = 3;
export const LINEAR_DECAY = 4;
/** For each metre moved through the air. */
export const QUADRATIC_DECAY = 5;
export const MAX_DECAY = 6;
export const AIR_WIDTH = 7;
