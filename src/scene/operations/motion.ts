// Moves objects rigidly, or mirrors them, with all that gives them a direction or a sense of turning.
import { recognizeGear } from '../../math/gear';
import { atan2 } from '../../math/portable';
import { tidyPoint } from '../../math/tidy';
import { add, length, rotate, subtract, type Vec2 } from '../../math/vec2';
import type { Anchor } from '../anchor';
import type { SceneObject } from '../kinds';
import type { Body } from '../kinds/body';
import { type Cloth, clothNode } from '../kinds/cloth';
import type { Joint } from '../kinds/joint';
import type { Drive } from '../kinds/body/motion';
import { findObject, type Scene } from '../scene';
import type { Shape } from '../shape';

/** About `pivot`, flips one axis or none and then turns; after that, shifts. */
export interface Motion {
  pivot: Vec2;
  flip?: 'x' | 'y';
  turn: number;
  shift: Vec2;
}

/** Zero stays zero, as a file would show the other as -0. */
const negate = (value: number): number => 0 - value;

/** Every frame is flipped along its own axis, so this is all that happens to a vector within a moved body. */
export const flipped = ({ flip }: Motion, [x, y]: Vec2): Vec2 => [
  flip === 'x' ? negate(x) : x,
  flip === 'y' ? negate(y) : y,
];
export const movedVector = (motion: Motion, vector: Vec2): Vec2 =>
  tidyPoint(rotate(flipped(motion, vector), motion.turn));

export function movedPoint(motion: Motion, point: Vec2): Vec2 {
  const turned =
    motion.flip || motion.turn !== 0 ? add(motion.pivot, movedVector(motion, subtract(point, motion.pivot))) : point;
  return tidyPoint(add(turned, motion.shift), length(point));
}

const movedSpin = ({ flip }: Motion, spin: number): number => (flip ? negate(spin) : spin);
const movedAngle = (motion: Motion, angle: number): number => movedSpin(motion, angle) + motion.turn;

function movedHeading(motion: Motion, heading: number): number {
  const [x, y] = movedVector(motion, rotate([1, 0], heading));
  return atan2(y, x);
}

function flipShape(shape: Shape, motion: Motion): void {
  shape.offset = flipped(motion, shape.offset);
  shape.angle = negate(shape.angle);
  if (shape.surfaceSpeed) shape.surfaceSpeed = -shape.surfaceSpeed;
  if (!('points' in shape)) return;
  // A gear is its own image in its x axis. Keeping its points keeps it a gear that others can mesh with.
  const isGear = recognizeGear(shape.points) !== undefined;
  const flipRing = (ring: Vec2[]): Vec2[] =>
    ring.map((point) => flipped(isGear ? { ...motion, flip: 'y' } : motion, point)).reverse();
  if (!isGear) shape.points = flipRing(shape.points);
  else if (motion.flip === 'x') shape.angle += Math.PI;
  if (shape.type === 'polygon' && shape.holes) shape.holes = shape.holes.map(flipRing);
}

function moveDrive(drive: Drive, motion: Motion): void {
  if (drive.type === 'velocity') drive.direction = movedHeading(motion, drive.direction);
  if (drive.type === 'acceleration') drive.acceleration = movedVector(motion, drive.acceleration);
  if (drive.type === 'glide' && drive.target) drive.target = movedPoint(motion, drive.target);
  if (drive.type !== 'circle') return;
  drive.center = movedPoint(motion, drive.center);
  drive.tilt = movedAngle(motion, drive.tilt);
  drive.angularSpeed = movedSpin(motion, drive.angularSpeed);
  drive.startAngle = movedSpin(motion, drive.startAngle) + (motion.flip === 'x' ? Math.PI : 0);
}

function moveBody(body: Body, motion: Motion): void {
  body.position = movedPoint(motion, body.position);
  body.angle = movedAngle(motion, body.angle);
  body.velocity = movedVector(motion, body.velocity);
  body.force = (body.forceFrame === 'body' ? flipped : movedVector)(motion, body.force);
  if (body.drive) moveDrive(body.drive, motion);
  if (!motion.flip) return;
  for (const key of ['angularVelocity', 'torque', 'surfaceSpeed'] as const) body[key] = negate(body[key]);
  if (body.centerOfMass) body.centerOfMass = flipped(motion, body.centerOfMass);
  if (body.sprite) body.sprite.offset = flipped(motion, body.sprite.offset);
  for (const shape of body.shapes) flipShape(shape, motion);
}

function moveCloth(cloth: Cloth, motion: Motion): void {
  const image = ([column, row]: [number, number]): [number, number] => [
    motion.flip === 'x' ? cloth.columns - 1 - column : column,
    motion.flip === 'y' ? cloth.rows - 1 - row : row,
  ];
  cloth.position = movedPoint(motion, clothNode(cloth, ...image([0, 0])));
  cloth.angle = movedAngle(motion, cloth.angle);
  cloth.pins = cloth.pins.map(image);
  for (const pin of cloth.bodyPins ?? []) pin.node = image(pin.node);
}

/** Travel along a mirrored axis is as it was, but every turn goes the other way. */
function flipJoint(joint: Joint, scene: Scene): void {
  if ((joint.type === 'hinge' || joint.type === 'wheel') && joint.motor) joint.motor.speed = negate(joint.motor.speed);
  if ((joint.type === 'hinge' || joint.type === 'weld') && joint.spring) joint.spring.rest = negate(joint.spring.rest);
  if (joint.type === 'hinge' && joint.limits)
    joint.limits = { min: negate(joint.limits.max), max: negate(joint.limits.min) };
  if (joint.type === 'hinge' && joint.referenceAngle) joint.referenceAngle = -joint.referenceAngle;
  if (joint.type !== 'gear') return;
  const sliders = [joint.jointA, joint.jointB].filter((id) => findObject(scene, id, 'joint')?.type === 'slider');
  if (sliders.length === 1) joint.ratio = negate(joint.ratio);
}

/** An anchor on an object that the motion has moved. */
export function carriedAnchor(anchor: Anchor, motion: Motion): Anchor {
  if (anchor.point) return { ...anchor, point: flipped(motion, anchor.point) };
  if (!Array.isArray(anchor.at)) return anchor;
  const [across, down] = anchor.at;
  return { ...anchor, at: [motion.flip === 'x' ? 1 - across : across, motion.flip === 'y' ? 1 - down : down] };
}

/** Changes a mutable object, all but its ends and its axis, which depend on what it is attached to. */
export function moveObject(object: SceneObject, motion: Motion, scene: Scene): void {
  const point = (old: Vec2): Vec2 => movedPoint(motion, old);
  if (object.kind === 'body') return moveBody(object, motion);
  if (object.kind === 'cloth') return moveCloth(object, motion);
  if (object.kind === 'emitter') {
    object.position = (object.rides ? flipped : movedPoint)(motion, object.position);
    object.velocity = (object.rides ? flipped : movedVector)(motion, object.velocity);
    return;
  }
  if (object.kind === 'joint' && motion.flip) flipJoint(object, scene);
  if (object.kind === 'field' && object.type === 'vortex') object.strength = movedSpin(motion, object.strength);
  if (object.kind === 'path' && object.handles) {
    object.handles = object.handles.map((pair) => pair && [movedVector(motion, pair[0]), movedVector(motion, pair[1])]);
  }
  if ('position' in object) object.position = point(object.position);
  if ('points' in object) object.points = object.points.map(point) as typeof object.points;
  if ('via' in object && object.via) object.via = object.via.map(point);
  if ('over' in object) object.over = [point(object.over[0]), point(object.over[1])];
  if ('vector' in object) object.vector = movedVector(motion, object.vector);
  if ('flow' in object) object.flow = movedVector(motion, object.flow);
}
