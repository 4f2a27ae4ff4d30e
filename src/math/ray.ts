// Where a ray first meets an outline. A ray runs from `from` by `along`, and a share of 1 is its far end.
import { segmentDistance } from './polygon';
import { Arc, type Span, tangentOn } from './spans';
import { spanReach } from './span-geometry';
import { cross, dot, length, normalize, scale, subtract, type Vec2 } from './vec2';

/** The nearest crossing so far. Each cast improves on it, and says whether it did. */
export class Ray {
  /** Of unit length, and against the ray. */
  normal: Vec2 = [0, 0];

  constructor(
    private readonly from: Vec2,
    private readonly along: Vec2,
    public share = 1,
  ) {}

  /** `outside` is 1 if that is on the edge's right, −1 if on its left, and 0 for a line that is met from both sides. */
  castAtEdge(start: Vec2, end: Vec2, outside: number): boolean {
    const [before, after] = [this.sideOf(start), this.sideOf(end)];
    if (before * after > 0 || before === after) return false;
    const edge = subtract(end, start);
    const share = cross(subtract(start, this.from), edge) / cross(this.along, edge);
    return this.offer(share, normalize(edge), outside);
  }

  /** Whether it starts less than `radius` from the line between two points. */
  startsNear(start: Vec2, end: Vec2, radius: number): boolean {
    return segmentDistance(this.from, start, end) < radius;
  }

  /** It is met only from outside. */
  castAtDisc(center: Vec2, radius: number): boolean {
    const { along } = this;
    const arm = subtract(this.from, center);
    const reach = length(along);
    // From the point of the line that is nearest to the centre, which keeps its digits however long the ray is.
    const miss = cross(along, arm) / reach;
    if (Math.abs(miss) >= radius) return false;
    const back = Math.sqrt((radius - miss) * (radius + miss));
    const share = (-dot(along, arm) / reach - back) / reach;
    const normal = normalize([-back * along[0] - miss * along[1], miss * along[0] - back * along[1]]);
    return this.offer(share, [-normal[1], normal[0]], 1);
  }

  /** A cubic crosses the ray's line at most once between two places where it runs parallel to it, and so does an arc. */
  castAtSpan(span: Span, outside: number): boolean {
    const { along } = this;
    const reach = span instanceof Arc ? span.arcLength(0, 1) : spanReach(span);
    if (Math.abs(this.sideOf(span.start)) > reach * length(along)) return false;
    const pointAt = (t: number): Vec2 => (t === 1 ? span.end : [span.x(t), span.y(t)]);
    const slope = (t: number): number => along[0] * span.dy(t) - along[1] * span.dx(t);
    // A cubic's slope is a parabola, and turns back here. An arc's, of under half a turn, is zero once at most.
    const [first, middle, last] = [0, 0.5, 1].map(slope);
    const vertex = (3 * first - 4 * middle + last) / (4 * (first - 2 * middle + last));
    const parallels = zerosOf(slope, vertex > 0 && vertex < 1 ? [0, vertex, 1] : [0, 1]);
    let isNearer = false;
    for (const t of zerosOf((at) => this.sideOf(pointAt(at)), [0, ...parallels, 1])) {
      const share = dot(subtract(pointAt(t), this.from), along) / dot(along, along);
      if (this.offer(share, tangentOn(span, t), outside)) isNearer = true;
    }
    return isNearer;
  }

  /** Positive on the ray's left. */
  private sideOf([x, y]: Vec2): number {
    return this.along[0] * (y - this.from[1]) - this.along[1] * (x - this.from[0]);
  }

  private offer(share: number, [x, y]: Vec2, outside: number): boolean {
    const facing = -Math.sign(dot([y, -x], this.along));
    if (!(share >= 0 && share <= this.share) || facing === 0 || facing === -outside) return false;
    this.share = share;
    this.normal = scale([y, -x], facing);
    return true;
  }
}

/** Halving an interval of 1 this often leaves a double's last bit. */
const HALVINGS = 53;

/** Of a function that has at most one between each two of `stops`. */
function zerosOf(value: (t: number) => number, stops: number[]): number[] {
  return stops.slice(1).flatMap((high, place) => {
    let low = stops[place];
    const [atLow, atHigh] = [value(low), value(high)];
    if (atLow * atHigh > 0 || atLow === atHigh) return [];
    for (let count = 0; count < HALVINGS; count++) {
      const middle = (low + high) / 2;
      if (value(middle) * atLow > 0) low = middle;
      else high = middle;
    }
    return atLow === 0 ? low : high;
  });
}
