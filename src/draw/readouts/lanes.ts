// Arrows that would lie on top of each other, as weight and the normal force do, are set side by side.
import { add, cross, distance, dot, normalize, scale, subtract, type Vec2 } from '../../math/vec2';

/** In pixels. `key` names it from one picture to the next. */
export interface Shaft {
  key: string;
  tail: Vec2;
  tip: Vec2;
}

const LANES = [0, 1, -1, 2, -2, 3, -3];
/** In widths of a lane: two shafts lie on each other if they run this near for this long. */
const NEAR = 0.7;
const ALONGSIDE = 1;
/** One that has moved over goes back only when it is this much clearer, so that it does not flicker. */
const RELUCTANCE = 1.6;

function liesOn(one: Shaft, other: Shaft, width: number, wariness: number): boolean {
  const along = normalize(subtract(other.tip, other.tail));
  const [from, to] = [one.tail, one.tip].map((end) => subtract(end, other.tail));
  const [start, end] = [dot(from, along), dot(to, along)];
  const least = Math.max(0, Math.min(start, end));
  const most = Math.min(distance(other.tail, other.tip), Math.max(start, end));
  if (most - least < (ALONGSIDE * width) / wariness) return false;
  const [first, last] = [cross(along, from), cross(along, to)];
  const asideAt = (place: number): number => Math.abs(first + ((last - first) * (place - start)) / (end - start));
  return Math.max(asideAt(least), asideAt(most)) < NEAR * width * wariness;
}

/** How far to move each sideways. Earlier ones keep their places. `memory` holds the lanes of the last picture. */
export function laneOffsets(shafts: readonly Shaft[], width: number, memory: Map<string, number>): Vec2[] {
  const placed: Shaft[] = [];
  return shafts.map((shaft) => {
    const [x, y] = normalize(subtract(shaft.tip, shaft.tail));
    const offsetIn = (lane: number): Vec2 => scale([-y, x], lane * width);
    const movedTo = (lane: number): Shaft => ({
      ...shaft,
      tail: add(shaft.tail, offsetIn(lane)),
      tip: add(shaft.tip, offsetIn(lane)),
    });
    const last = memory.get(shaft.key) ?? 0;
    const isFree = (lane: number): boolean => {
      const moved = movedTo(lane);
      return !placed.some((other) => liesOn(moved, other, width, lane === 0 && last !== 0 ? RELUCTANCE : 1));
    };
    const lane = [0, last, ...LANES].find(isFree) ?? 0;
    memory.set(shaft.key, lane);
    placed.push(movedTo(lane));
    return offsetIn(lane);
  });
}
