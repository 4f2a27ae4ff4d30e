import { type Bounds, clipSegment } from '../../math/bounds';
import type { Vec2 } from '../../math/vec2';

/** All in pixels. */
export interface LabelRequest {
  /** The point that it names, such as an arrow's tip. */
  at: Vec2;
  /** Where it would best lie from there, as an angle. */
  heading: number;
  size: Vec2;
  /** Between it and the point. */
  gap?: number;
  /** Names it from one picture to the next. */
  key?: string;
}

export interface Surroundings {
  picture: Bounds;
  /** Room that no label may have. */
  taken: readonly Bounds[];
  /** These are covered only when all the places nearby are worse. */
  lines: readonly [Vec2, Vec2][];
  cards: readonly Bounds[];
}

const GAP = 5;
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4);
/** In heights of the label. */
const DISTANCES = [0, 1, 2, 3.5, 5, 7, 10];
const PLACES = DISTANCES.flatMap((distance) => TURNS.map((turn) => ({ distance, turn })));
/** Covering a label is far worse than leaving the picture, which is worse than covering a line or straying. */
const COST = { label: 1000, outside: 100, card: 20, line: 12, distance: 5, turn: 1 };
/** A label leaves the place that it had only for one that is better by this much, so that it does not flit about. */
const SETTLED = 9;

export function boxesOverlap(a: Bounds, b: Bounds): boolean {
  return a.minX < b.maxX && b.minX < a.maxX && a.minY < b.maxY && b.minY < a.maxY;
}

/** The box that lies `distance` from the point in the direction `heading`. */
function boxToward({ at, size }: LabelRequest, heading: number, distance: number): Bounds {
  const direction = [Math.cos(heading), Math.sin(heading)];
  const longer = Math.max(...direction.map(Math.abs));
  const [x, y] = direction.map((along, axis) => at[axis] + along * distance + ((along / longer) * size[axis]) / 2);
  return { minX: x - size[0] / 2, minY: y - size[1] / 2, maxX: x + size[0] / 2, maxY: y + size[1] / 2 };
}

/**
 * Gives each label in turn the best free place near its point. Earlier labels get the better places. `memory` holds
 * the places of the last picture.
 */
export function layOutLabels(
  requests: readonly LabelRequest[],
  { lines, cards, taken, picture }: Surroundings,
  memory = new Map<string, number>(),
): Bounds[] {
  const placed = [...taken];
  const obstruction = (box: Bounds): number => {
    const inside =
      box.minX >= picture.minX && box.maxX <= picture.maxX && box.minY >= picture.minY && box.maxY <= picture.maxY;
    return (
      (inside ? 0 : COST.outside) +
      COST.label * placed.filter((other) => boxesOverlap(box, other)).length +
      COST.card * cards.filter((card) => boxesOverlap(box, card)).length +
      COST.line * lines.filter(([from, to]) => clipSegment(box, from, to)).length
    );
  };
  for (const request of requests) {
    const { key, gap = GAP } = request;
    const last = key === undefined ? undefined : memory.get(key);
    let best = { box: boxToward(request, request.heading, gap), cost: Infinity, place: 0 };
    for (const [place, { distance, turn }] of PLACES.entries()) {
      const straying = COST.distance * distance + COST.turn * Math.abs(turn) - (place === last ? SETTLED : 0);
      if (straying >= best.cost) continue;
      const box = boxToward(request, request.heading + turn, gap + distance * request.size[1]);
      const cost = straying + obstruction(box);
      if (cost < best.cost) best = { box, cost, place };
    }
    if (key !== undefined) memory.set(key, best.place);
    placed.push(best.box);
  }
  return placed.slice(taken.length);
}
