import { UNSET_FLOAT } from '../../../math/unboxed';
import { length, subtract } from '../../../math/vec2';
import type { Body } from '../../../scene/kinds/body';
import { bodyMass } from '../../../scene/mass';
import { type ShapeCore, shapeCore } from '../../../scene/shape';

/** In m. A point mass blocks a beam as a speck of this radius would. */
export const SPECK = 1e-6;

interface Part {
  /** The x and y of each edge's two ends. */
  edges: Float64Array;
  radius: number;
  filled: boolean;
}

/** The beam, as the two ends of a segment in the body's frame. */
export const beamEnds = new Float64Array(4);

/** What `reachFrom` leaves: the least squared distance so far. See math/unboxed.ts. */
const nearest = new Float64Array(1);

/** Lowers `nearest` to that of a point of one array from a segment of another. */
function reachFrom(points: Float64Array, point: number, segments: Float64Array, segment: number): void {
  const alongX = segments[segment + 2] - segments[segment];
  const alongY = segments[segment + 3] - segments[segment + 1];
  const x = points[point] - segments[segment];
  const y = points[point + 1] - segments[segment + 1];
  const share = Math.max(0, Math.min(1, (x * alongX + y * alongY) / (alongX * alongX + alongY * alongY) || 0));
  const offX = x - share * alongX;
  const offY = y - share * alongY;
  nearest[0] = Math.min(nearest[0], offX * offX + offY * offY);
}

function isLeftOf(points: Float64Array, point: number, segments: Float64Array, segment: number): boolean {
  return (
    (segments[segment + 2] - segments[segment]) * (points[point + 1] - segments[segment + 1]) >
    (segments[segment + 3] - segments[segment + 1]) * (points[point] - segments[segment])
  );
}

/** A body's shapes about its centre of mass, as a beam meets them. */
export class Silhouette {
  /** From the centre of mass: to its farthest corner, and to the farthest of its surface. */
  readonly swing: number;
  readonly reach: number;
  /** Set by `measure`: how far the beam must move, at least, to meet it, or negatively to get clear of it. */
  margin = UNSET_FLOAT;
  private readonly parts: Part[];

  constructor(body: Body) {
    const { center } = bodyMass(body);
    const speck: ShapeCore = { rings: [[[0, 0]]], radius: SPECK, filled: false };
    const cores = (body.shapes.length > 0 ? body.shapes.map(shapeCore) : [speck]).map((core) => ({
      ...core,
      rings: core.rings.map((ring) => ring.map((point) => subtract(point, center))),
    }));
    this.parts = cores.map(({ rings, radius, filled }) => {
      const ends = rings.flatMap((ring) =>
        ring.flatMap((from, place) => [...from, ...(ring[place + 1] ?? (filled ? ring[0] : from))]),
      );
      return { edges: Float64Array.from(ends), radius, filled };
    });
    this.swing = cores.flatMap(({ rings }) => rings[0]).reduce((most, point) => Math.max(most, length(point)), 0);
    this.reach = this.swing + cores.reduce((most, { radius }) => Math.max(most, radius), 0);
  }

  /** Against `beamEnds`. */
  measure(): void {
    this.margin = Infinity;
    for (let place = 0; place < this.parts.length; place++) {
      const { edges, radius, filled } = this.parts[place];
      let gap = Infinity;
      let depth = -1;
      let holdsEnd = false;
      for (let edge = 0; edge < edges.length; edge += 4) {
        nearest[0] = Infinity;
        for (let end = 0; end < 4; end += 2) {
          reachFrom(edges, edge + end, beamEnds, 0);
          reachFrom(beamEnds, end, edges, edge);
        }
        const isEndLeft = isLeftOf(beamEnds, 0, edges, edge);
        const crosses =
          isEndLeft !== isLeftOf(beamEnds, 2, edges, edge) &&
          isLeftOf(edges, edge, beamEnds, 0) !== isLeftOf(edges, edge + 2, beamEnds, 0);
        // Two segments cross until an end of one passes over the other.
        if (crosses) depth = Math.max(depth, nearest[0]);
        else gap = Math.min(gap, nearest[0]);
        const rises = edges[edge + 3] > beamEnds[1];
        if (rises !== edges[edge + 1] > beamEnds[1] && rises === isEndLeft) holdsEnd = !holdsEnd;
      }
      const ofCore = depth >= 0 ? -Math.sqrt(depth) : filled && holdsEnd ? -Math.sqrt(gap) : Math.sqrt(gap);
      this.margin = Math.min(this.margin, ofCore - radius);
    }
  }
}
