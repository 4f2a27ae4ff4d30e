import { VERTEX } from '../../math/hull';
import { bytes, floats, ints, Table } from '../../math/table';

/**
 * Every rigid shape is a convex hull with a rounding radius: one vertex for a circle, two for a capsule or a piece of
 * chain, more for a polygon. A rope or cloth has a NODE shape on each node and a LINK shape between neighbours.
 */
export const FORM = { HULL: 0, NODE: 1, LINK: 2 } as const;

export const BOX = { MIN_X: 0, MIN_Y: 1, MAX_X: 2, MAX_Y: 3, BOX_WIDTH: 4 } as const;

/** Relative to the body's centre of mass. */
export class Vertices extends Table {
  values = floats(VERTEX.VERTEX_WIDTH);
}

export class Shapes extends Table {
  body = ints();
  /** A link's second node. */
  otherBody = ints();
  next = ints();
  form = bytes();
  /** A hull of a static body. A slot keeps this and its form when it is reused. */
  fixed = bytes();
  /** Off for a broken link. */
  enabled = bytes();
  firstVertex = ints();
  vertexCount = ints();
  radius = floats();

  friction = floats();
  staticFriction = floats();
  restitution = floats();
  rollingResistance = floats();
  surfaceSpeed = floats();
  sensor = bytes();
  layers = ints();
  collidesWith = ints();
  group = ints();

  /** Holds the shape wherever it can get to in this step, with room to spare. Inside out when it collides with nothing. */
  box = floats(BOX.BOX_WIDTH);
}

export function emptyBox(boxes: Float64Array, index: number): void {
  const at = index * BOX.BOX_WIDTH;
  boxes[at + BOX.MIN_X] = boxes[at + BOX.MIN_Y] = Infinity;
  boxes[at + BOX.MAX_X] = boxes[at + BOX.MAX_Y] = -Infinity;
}

const { MIN_X, MIN_Y, MAX_X, MAX_Y, BOX_WIDTH } = BOX;

export function boxesOverlap(
  first: Float64Array,
  firstIndex: number,
  second: Float64Array,
  secondIndex: number,
): boolean {
  const a = firstIndex * BOX_WIDTH;
  const b = secondIndex * BOX_WIDTH;
  return (
    first[a + MIN_X] <= second[b + MAX_X] &&
    second[b + MIN_X] <= first[a + MAX_X] &&
    first[a + MIN_Y] <= second[b + MAX_Y] &&
    second[b + MIN_Y] <= first[a + MAX_Y]
  );
}
