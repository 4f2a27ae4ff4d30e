import { bytes, floats, ints, Table } from '../../math/table';

/** A packed vertex. It carries the normal of the edge that it starts. */
export const VERTEX = { X: 0, Y: 1, NORMAL_X: 2, NORMAL_Y: 3, VERTEX_WIDTH: 4 } as const;

export const BOX = { MIN_X: 0, MIN_Y: 1, MAX_X: 2, MAX_Y: 3, BOX_WIDTH: 4 } as const;

/** Relative to the body's centre of mass. */
export class Vertices extends Table {
  values = floats(VERTEX.VERTEX_WIDTH);
  /** A `Seam`'s two vectors, each zero if it has none. */
  seams = floats(4);
  /** In a section of a curve: of the arc that it starts. */
  curvature = floats();
}

export class Shapes extends Table {
  body = ints();
  /** A link's second node. */
  otherBody = ints();
  next = ints();
  form = bytes();
  /** A hull of a static body. A slot keeps this and its form when it is reused. */
  fixed = bytes();
  /** As in `Hull`, unless it is a sensor. A slot keeps this too. */
  blunt = bytes();
  /** Whether any of its vertices has a seam. */
  seamed = bytes();
  /** A link that the nodes of other strands meet, or an end of one. Those inside a cloth are not. */
  edge = bytes();
  /** The disc of a fixed end or a pin, which only other strands meet. */
  flush = bytes();
  /** Off for a broken link. */
  enabled = bytes();
  firstVertex = ints();
  vertexCount = ints();
  radius = floats();
  /** How deep it is, at least, below its core's surface. */
  inset = floats();
  curve = bytes();
  /** Of a section of a curve: as in `Hull`, and the sections that it joins smoothly, or −1. */
  sagitta = floats();
  before = ints();
  after = ints();
  /** A `Branch`, or zeros. */
  branch = floats(4);

  friction = floats();
  staticFriction = floats();
  restitution = floats();
  rollingResistance = floats();
  surfaceSpeed = floats();
  sensor = bytes();
  layers = ints();
  collidesWith = ints();
  group = ints();
  lane = ints();
  oneWay = bytes();
  sticky = bytes();
  /** Whether any is or has been. A run that has none spends nothing on bonds. */
  hasSticky = false;

  /** Holds the shape wherever it can get to in this step, with room to spare. Inside out when it collides with nothing. */
  box = floats(BOX.BOX_WIDTH);
}

export function emptyBox(boxes: Float64Array, index: number): void {
  const at = index * BOX.BOX_WIDTH;
  boxes[at + BOX.MIN_X] = boxes[at + BOX.MIN_Y] = Infinity;
  boxes[at + BOX.MAX_X] = boxes[at + BOX.MAX_Y] = -Infinity;
}
