// The outline of what is opaque in a picture.
import { Clipper } from 'clipper2-ts';
import { contours } from 'd3-contour';
import { signedArea } from './polygon';
import { fillRegions, type Region } from './regions';
import type { Vec2 } from './vec2';

/** Each pixel's opacity, along the rows from the top. */
export interface Mask {
  alpha: ArrayLike<number>;
  width: number;
  height: number;
}

/** A mask whose contours have more corners than this is noise or dither, and is looked at from further away. */
const MOST_CROSSINGS = 12_000;
/** More corners than this would slow a run down for nothing that can be seen. */
const MOST_CORNERS = 1500;
/** An island or a hole smaller than a square of this many tolerances is a speck. */
const SPECK = 3;
/** The share of its area that simplifying may cost a ring, or add to it. This is what saves thin lines. */
const AREA_SLACK = 0.15;

function crossingsOf({ alpha, width }: Mask, level: number): number {
  let count = 0;
  for (let at = width; at < alpha.length; at++) {
    const isIn = alpha[at] >= level;
    count += Number(isIn !== alpha[at - 1] >= level) + Number(isIn !== alpha[at - width] >= level);
  }
  return count;
}

function halved({ alpha, width, height }: Mask): Mask {
  const [columns, rows] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  const at = (x: number, y: number): number => alpha[Math.min(y, height - 1) * width + Math.min(x, width - 1)];
  const means = Float32Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [2 * (index % columns), 2 * Math.floor(index / columns)];
    return (at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1)) / 4;
  });
  return { alpha: means, width: columns, height: rows };
}

/**
 * The rings where a mask is half as opaque as it ever is, so that a soft edge is cut in its middle and a faint picture has
 * an outline too. They are in shares of its size, about its centre, with y up.
 */
export function contoursOf(mask: Mask): Vec2[][] {
  const { width, height } = mask;
  const alpha = Array.from(mask.alpha);
  const level = alpha.reduce((most, value) => Math.max(most, value), 0) / 2;
  if (level === 0) return [];
  if (crossingsOf(mask, level) > MOST_CROSSINGS) return contoursOf(halved(mask));
  // Marching squares would cut off the corners of a picture that is opaque all over.
  // prettier-ignore
  if (alpha.every((value) => value >= level)) return [[[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]];
  const rings = contours().size([width, height]).contour(alpha, level).coordinates.flat();
  return rings.map((ring) => ring.slice(1).map(([x, y]) => [x / width - 0.5, 0.5 - y / height]));
}

const areaOf = (ring: Vec2[]): number => Math.abs(signedArea(ring));

function simplified(ring: Vec2[], tolerance: number): Vec2[] {
  // The ends of a line always stay, so the ring is cut open at two points that are corners anyway.
  const reach = ring.map(([x, y]) => x + y);
  const start = reach.indexOf(Math.min(...reach));
  const turn = (reach.indexOf(Math.max(...reach)) - start + ring.length) % ring.length;
  const loop = [...ring.slice(start), ...ring.slice(0, start + 1)].map(([x, y]) => ({ x, y }));
  const kept = [loop.slice(0, turn + 1), loop.slice(turn)]
    .flatMap((half) => Clipper.ramerDouglasPeuckerD(half, tolerance).slice(1))
    .map(({ x, y }): Vec2 => [x, y]);
  const isFaithful = kept.length === ring.length || Math.abs(areaOf(kept) - areaOf(ring)) <= AREA_SLACK * areaOf(ring);
  return isFaithful ? kept : simplified(ring, tolerance / 2);
}

/** What the rings enclose, without specks, in outlines that stray from them by at most `tolerance`. */
export function silhouette(rings: readonly Vec2[][], tolerance: number): Region[] {
  const largest = rings.reduce((most, ring) => Math.max(most, areaOf(ring)), 0);
  const least = Math.min(largest, SPECK * SPECK * tolerance * tolerance);
  const kept = rings
    .filter((ring) => areaOf(ring) >= least && areaOf(ring) > 0)
    .map((ring) => simplified(ring, tolerance));
  const isTooFine = kept.flat().length > MOST_CORNERS && least < largest;
  // Rings that were close may cross now, which this also mends.
  return isTooFine ? silhouette(rings, 1.5 * tolerance) : fillRegions(kept, 'evenodd');
}
