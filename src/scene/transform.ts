// One kind of map serves move, rotate, mirror, scale and repeat. Fields say by their `geometry` how it acts on them.
import { cos, sin } from '../math/portable';
import { tidy, tidyPoint } from '../math/tidy';
import { add, length, type Pose, rotate, subtract, toLocal, type Vec2 } from '../math/vec2';

/**
 * About `pivot`, scales by `factors` along axes that lie at the angle `axes`, and then turns; after that, shifts.
 * A factor of −1 mirrors, and at most one is negative.
 */
export interface Transform {
  pivot: Vec2;
  factors: Vec2;
  axes: number;
  turn: number;
  shift: Vec2;
}

export const IDENTITY: Transform = { pivot: [0, 0], factors: [1, 1], axes: 0, turn: 0, shift: [0, 0] };

export const mirrors = ({ factors }: Transform): boolean => factors[0] < 0 || factors[1] < 0;
export const resizes = ({ factors }: Transform): boolean => Math.abs(factors[0]) !== 1 || Math.abs(factors[1]) !== 1;
export const isRigid = ({ factors }: Transform): boolean => factors[0] === 1 && factors[1] === 1;
export const onlyShifts = (transform: Transform): boolean => transform.turn === 0 && isRigid(transform);

/** All that happens within an object that is transformed: its own axes are scaled or flipped as the transform's are. */
export const withinMoved = (transform: Transform): Transform =>
  isRigid(transform) ? IDENTITY : { ...IDENTITY, factors: transform.factors };

/** The same transform, in the coordinates of a frame that stays where it is. */
export function seenFrom(frame: Pose, transform: Transform): Transform {
  const { pivot, axes, shift } = transform;
  return { ...transform, pivot: toLocal(frame, pivot), axes: axes - frame.angle, shift: rotate(shift, -frame.angle) };
}

/** Zero stays zero, as a file would show the other as -0. */
const negate = (value: number): number => 0 - value;

function linear({ axes, turn }: Transform, [alongX, alongY]: Vec2, vector: Vec2): Vec2 {
  const [x, y] = axes === 0 ? vector : rotate(vector, -axes);
  const scaled: Vec2 = [0 + x * alongX, 0 + y * alongY];
  return axes + turn === 0 ? scaled : rotate(scaled, axes + turn);
}

/** A flip along x or y rounds nothing, so it needs no tidying, and a second one restores every bit. */
const isExact = ({ axes, turn }: Transform): boolean => axes === 0 && turn === 0;

/** The way from one point to another. */
export function transformOffset(transform: Transform, offset: Vec2): Vec2 {
  const image = linear(transform, transform.factors, offset);
  return isExact(transform) && !resizes(transform) ? image : tidyPoint(image);
}

export function transformPoint(transform: Transform, point: Vec2): Vec2 {
  const { pivot, factors, shift } = transform;
  if (onlyShifts(transform)) return tidyPoint(add(point, shift), length(shift));
  if (length(pivot) === 0 && length(shift) === 0) return transformOffset(transform, point);
  const image = add(pivot, linear(transform, factors, subtract(point, pivot)));
  return tidyPoint(add(image, shift), Math.max(length(pivot), length(shift)));
}

/** A velocity, a force or an axis keeps its size. */
export function transformVector(transform: Transform, vector: Vec2): Vec2 {
  if ((transform.turn === 0 && !mirrors(transform)) || (vector[0] === 0 && vector[1] === 0)) return vector;
  const [x, y] = transform.factors;
  const image = linear(transform, [Math.sign(x), Math.sign(y)], vector);
  return isExact(transform) ? image : tidyPoint(image);
}

export const transformSpin = (transform: Transform, spin: number): number => (mirrors(transform) ? negate(spin) : spin);

/** The angle of a frame. Its mirror image is a frame with one axis flipped, which `withinMoved` does. */
export function transformAngle(transform: Transform, angle: number): number {
  return (mirrors(transform) ? 2 * transform.axes - angle : angle) + transform.turn;
}

/** The angle of a direction, from the x axis. It ends within half a turn of zero. */
export function transformHeading(transform: Transform, heading: number): number {
  if (transform.turn === 0 && !mirrors(transform)) return heading;
  const image = transformAngle(transform, heading) + (transform.factors[0] < 0 ? Math.PI : 0);
  return Math.abs(image) <= Math.PI ? image : image - 2 * Math.PI * Math.round(image / (2 * Math.PI));
}

export const scaleBy = (factor: number, size: number): number =>
  Math.abs(factor) === 1 ? size : tidy(size * Math.abs(factor));

/** A length that lies along no axis has no image unless both are scaled alike. */
export function transformLength({ factors: [x, y] }: Transform, size: number): number {
  return Math.abs(x) === Math.abs(y) ? scaleBy(x, size) : size;
}

/** A box that has no angle of its own can turn only by quarters, and takes the nearest. */
export const swapsAxes = ({ turn }: Transform): boolean => turn !== 0 && Math.abs(sin(turn)) > Math.abs(cos(turn));

export function transformSize(transform: Transform, [width, height]: Vec2): Vec2 {
  const [x, y] = [scaleBy(transform.factors[0], width), scaleBy(transform.factors[1], height)];
  return swapsAxes(transform) ? [y, x] : [x, y];
}
