// What the kernel asks of TypeScript within a step. Numbers with fractions go through `exchange`.

/** Sets the accelerations of the first `count` of `scratch.members`, which are of this island, from the tables. */
export declare function evaluateForces(island: i32, count: i32): void;

/** Replaces the motion in `exchange` by the body's at that moment. Returns false if it has no driver. */
export declare function drive(body: i32): bool;

/** Fits the island's rails to where the tables have their beads. */
export declare function followRails(island: i32): void;

/** Puts the fit of a row's rail back to where it was at the start of the step. */
export declare function rewindRail(row: i32): void;
