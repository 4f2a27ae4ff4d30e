import { type EdgeBehaviour, type Edges, SIDES } from '../../../scene/surroundings';

/** A side is an index into SIDES: left, right, bottom, top. */
export const axisOf = (side: number): number => side >> 1;
export const outwardOf = (side: number): number => (side & 1 ? 1 : -1);
export const spanOf = (edges: Edges, side: number): number => (axisOf(side) === 0 ? edges.width : edges.height);
/** Where each side lies along its axis. */
export const limitsOf = (edges: Edges | undefined): Float64Array =>
  Float64Array.from(SIDES, (_, side) =>
    edges ? edges.center[axisOf(side)] + (outwardOf(side) * spanOf(edges, side)) / 2 : NaN,
  );
export const behaviourAt = (edges: Edges, side: number): EdgeBehaviour => edges[SIDES[side]];

/** Something that has gone `depth` past an edge, measured outward like its `speed` and `acceleration`. */
export class Overshoot {
  depth = 0;
  speed = 0;
  acceleration = 0;

  /**
   * Goes back to the instant of the hit and reflects it there, so that a bounce under gravity keeps its energy:
   * it hit at u = √(speed² − 2·a·depth), a time τ = 2·depth/(speed + u) ago.
   */
  bounce(): void {
    const { depth, speed, acceleration } = this;
    const squared = speed * speed - 2 * acceleration * depth;
    if (speed <= 0 || squared <= 0) return this.stop();
    const atHit = Math.sqrt(squared);
    const ago = (2 * depth) / (speed + atHit);
    this.depth = ago * ((acceleration * ago) / 2 - atHit);
    this.speed = acceleration * ago - atHit;
    if (this.depth > 0) this.stop();
  }

  stop(): void {
    this.depth = 0;
    this.speed = Math.min(this.speed, 0);
  }
}
