// Where the kernels find their numbers. Both the TypeScript compiler and AssemblyScript's read this file.
// All offsets count floats.

// A body, in one cache line. Each field is two floats. The bodies start at address 0.
export const VELOCITY = 0;
export const OMEGA_AND_MASS = 2;
export const POSITION = 4;
export const ANGLE_AND_INERTIA = 6;
export const BODY_WIDTH = 8;

// What else a body needs when the kernels also move it. WARM is what warm starting gave it in the first half.
export const HALF_KICK = 0;
export const HALF_KICK_OMEGA = 2;
export const WARM_OMEGA = 3;
export const WARM_VELOCITY = 4;
export const COS = 6;
export const SIN = 7;
export const MOTION_WIDTH = 8;

// A pair is two contacts that share no moving body. Each field is two floats, one for each, and has the meaning that it
// has in the contact table.

/** Four 32-bit integers: the addresses of the records of both bodies A, then of both bodies B. */
export const ENDS = 0;
/** Two 32-bit integers: how many points each has. */
export const POINT_COUNTS = 2;
export const NORMAL_X = 4;
export const NORMAL_Y = 6;
/** Whichever of the static and the kinetic applies. */
export const FRICTION = 8;
export const SURFACE_SPEED = 10;
export const RESTITUTION = 12;
export const SIZE = 14;
export const TANGENT_ARM_A = 16;
export const TANGENT_ARM_B = 18;
export const TANGENT_MASS = 20;
export const TANGENT_IMPULSE = 22;
export const TANGENT_WARM = 24;
export const NORMAL_TOTAL = 26;
export const TANGENT_TOTAL = 28;
/** Second points lie in an array of their own, which a pile of balls never reads. */
export const FIRST_POINT = 30;
export const PAIR_WIDTH = 42;

export const ARM_A = 0;
export const ARM_B = 2;
export const BASE = 4;
export const MASS = 6;
export const IMPULSE = 8;
export const WARM = 10;
export const POINT_WIDTH = 12;
