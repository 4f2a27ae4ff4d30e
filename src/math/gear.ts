import { acos, atan2, cos, sin, tan } from './portable';
import { distance, length, type Pose, subtract, type Vec2 } from './vec2';

/** An involute spur gear. Two gears mesh when they have the same module, which is pitch diameter over teeth. */
export interface GearSize {
  teeth: number;
  module: number;
}

/** With fewer, the other gear's tips would dig into its roots. */
export const FEWEST_TEETH = 8;
export const MAX_TEETH = 400;

const PRESSURE_ANGLE = (25 * Math.PI) / 180;
/** Each tooth is this many modules thinner than its gap. */
const BACKLASH = 0.12;
/** The heights of a flank's points over the pitch circle, in modules, from the root to the tip. */
const FLANK = [-1.15, -0.45, 0.25, 0.9];

export const pitchRadius = ({ teeth, module }: GearSize): number => (teeth * module) / 2;

const involute = (angle: number): number => tan(angle) - angle;

/** Counter-clockwise about the origin, with a tooth on the x axis. */
export function gearOutline(size: GearSize): Vec2[] {
  const { teeth, module } = size;
  const baseRadius = pitchRadius(size) * cos(PRESSURE_ANGLE);
  // At radius r a tooth spans twice ψ = ψ(pitch) + inv(φ) − inv(acos(base / r)). Below the base circle it is radial.
  const rising = FLANK.map((height) => {
    const radius = pitchRadius(size) + height * module;
    const unwound = involute(acos(Math.min(1, baseRadius / radius)));
    return [radius, unwound - involute(PRESSURE_ANGLE) - (Math.PI - BACKLASH) / (2 * teeth)];
  });
  const tooth = [...rising, ...rising.toReversed().map(([radius, angle]) => [radius, -angle])];
  return Array.from({ length: teeth }, (_, index) => (2 * Math.PI * index) / teeth).flatMap((middle) =>
    tooth.map(([radius, angle]): Vec2 => [radius * cos(middle + angle), radius * sin(middle + angle)]),
  );
}

/** The gear that has this outline, if one has. So a gear needs no field of its own, and stays one when it is scaled. */
export function recognizeGear(outline: readonly Vec2[]): GearSize | undefined {
  const teeth = outline.length / (2 * FLANK.length);
  if (!Number.isInteger(teeth) || teeth < FEWEST_TEETH) return undefined;
  const rootRadius = outline.reduce((least, point) => Math.min(least, length(point)), Infinity);
  const size = { teeth, module: rootRadius / (teeth / 2 + FLANK[0]) };
  const expected = gearOutline(size);
  const matches = (a: Vec2, b: Vec2): boolean => distance(a, b) < size.module / 50;
  // Cutting a hole in it may start the outline at another point.
  const start = outline.findIndex((point) => matches(point, expected[0]));
  return start >= 0 && expected.every((point, i) => matches(point, outline[(start + i) % outline.length]))
    ? size
    : undefined;
}

/** The angle at which a gear at `center` has a gap wherever the other has a tooth. */
export function meshingAngle(other: Pose, otherTeeth: number, center: Vec2, teeth: number): number {
  const [x, y] = subtract(center, other.position);
  const heading = atan2(y, x);
  const otherPhase = ((heading - other.angle) * otherTeeth) / (2 * Math.PI);
  const pitch = (2 * Math.PI) / teeth;
  const angle = heading + Math.PI - (0.5 - otherPhase) * pitch;
  return angle - pitch * Math.round(angle / pitch);
}
