import { length, toWorld, type Vec2 } from '../../math/vec2';
import type { InputOf } from '../../scene/kinds';
import type { Body } from '../../scene/kinds/body';
import { bodyMass } from '../../scene/mass';
import { message } from '../../scene/message';
import type { NewObject } from '../../scene/edit';
import { shapeCore } from '../../scene/shape';
import type { SceneBuilder } from '../import/builder';
import { type Record2d, UNLIMITED } from './record';
import { effectiveInertia, effectiveMass, mobilityOf, type SpringEnd, suspensionMass, toSpring } from './softness';

export interface JointSource {
  record: Record2d;
  bodyA: Body;
  bodyB: Body;
  /** For the report. */
  name: string;
  /** The id of the joint that a gear names with this field, if it came in. */
  gearedJoint(key: string): string | undefined;
  builder: SceneBuilder;
}

/** The speed, in m/s, at which the arrow keys drive an imported vehicle. */
const DRIVING_SPEED = 6;
/** How much of the world the camera shows as it follows that vehicle. */
const VIEW_IN_WHEEL_RADII = 30;

type WheelMotor = (InputOf<'joint'> & { type: 'wheel' })['motor'];

const limitOf = (value: number): number | undefined => (value < UNLIMITED / 2 ? value : undefined);

function ends({ record, bodyA, bodyB }: JointSource): Record<'a' | 'b', { object: string; point?: Vec2 }> {
  const anchor = ({ id }: Body, point: Vec2): { object: string; point?: Vec2 } =>
    length(point) > 0 ? { object: id, point } : { object: id };
  return { a: anchor(bodyA, record.vector('anchorA')), b: anchor(bodyB, record.vector('anchorB')) };
}

function springEnds({ record, bodyA, bodyB }: JointSource): [SpringEnd, SpringEnd] {
  const end = (body: Body, key: string): SpringEnd => ({
    ...mobilityOf(body),
    point: toWorld(body, record.vector(key)),
  });
  return [end(bodyA, 'anchorA'), end(bodyB, 'anchorB')];
}

const referenceAngle = (record: Record2d): number => record.number('refAngle', record.number('referenceAngle'));

/** How far b must turn, against a, to be at the joint's reference angle. */
const misalignment = ({ record, bodyA, bodyB }: JointSource): number =>
  referenceAngle(record) - (bodyB.angle - bodyA.angle);

function reportMisalignment(source: JointSource): void {
  if (Math.abs(misalignment(source)) < 0.01) return;
  source.builder.report.add(
    (v) =>
      message(
        'Approximated: joints that keep their starting angle, not their reference angle ({{count}}): {{names}}.',
        v,
      ),
    source.name,
  );
}

function limits(record: Record2d): { min: number; max: number } | undefined {
  if (!record.flag('enableLimit')) return undefined;
  const bounds = [record.number('lowerLimit'), record.number('upperLimit')];
  return { min: Math.min(...bounds), max: Math.max(...bounds) };
}

function motor(record: Record2d, limitKey: string): { speed: number; limit?: number } | undefined {
  if (!record.flag('enableMotor')) return undefined;
  const limit = Math.abs(record.number(limitKey));
  return { speed: record.number('motorSpeed'), limit: limitOf(limit) };
}

function turningMotor(record: Record2d): { speed: number; maxTorque?: number } | undefined {
  const found = motor(record, 'maxMotorTorque');
  return found && { speed: found.speed, maxTorque: found.limit };
}

function axis(record: Record2d): Vec2 {
  const direction = record.vector(record.has('localAxisA') ? 'localAxisA' : 'localAxis1');
  return length(direction) > 0 ? direction : [1, 0];
}

/**
 * A game sets the speed of its wheels from its own code, so their motors are saved with a torque but at rest. Bound to
 * the arrow keys, such a motor behaves as saved until one is held.
 */
function wheelMotor({ record, bodyA, bodyB, builder, name }: JointSource): WheelMotor {
  const saved = turningMotor(record);
  const torque = Math.abs(record.number('maxMotorTorque'));
  const reaches = bodyB.shapes.map(shapeCore).map(({ rings, radius }) => radius + length(rings[0][0]));
  const radius = reaches.reduce((most, reach) => Math.max(most, reach), 0);
  if ((saved && saved.speed !== 0) || torque === 0 || radius === 0) return saved;
  builder.report.add(
    (v) => message('Wheel motors that were saved at rest now drive with the ← and → keys ({{count}}): {{names}}.', v),
    name,
  );
  builder.world.camera ??= { follow: bodyA.id, height: Math.ceil(VIEW_IN_WHEEL_RADII * radius) };
  return {
    speed: -Number((DRIVING_SPEED / radius).toPrecision(3)),
    maxTorque: limitOf(torque),
    keys: { brake: saved !== undefined },
  };
}

function readWheel(source: JointSource): NewObject {
  const { record, bodyA } = source;
  const frequency = record.number('springFrequency');
  const mass = suspensionMass(...springEnds(source), axis(record), bodyA.angle);
  return {
    kind: 'joint',
    type: 'wheel',
    ...ends(source),
    axis: axis(record),
    motor: wheelMotor(source),
    limits: limits(record),
    spring: frequency > 0 ? toSpring(mass, frequency, record.number('springDampingRatio')) : undefined,
  };
}

function readDistance(source: JointSource): NewObject {
  const { record } = source;
  const common = { ...ends(source), length: record.number('length') };
  const frequency = record.number('frequency');
  if (frequency <= 0) return { kind: 'joint', type: 'rod', ...common };
  const mass = effectiveMass(...springEnds(source));
  return { kind: 'spring', ...common, ...toSpring(mass, frequency, record.number('dampingRatio')) };
}

function readWeld(source: JointSource): NewObject {
  const { record } = source;
  const weld = { kind: 'joint', type: 'weld', ...ends(source) } as const;
  const frequency = record.number('frequency');
  if (frequency <= 0) {
    reportMisalignment(source);
    return weld;
  }
  const spring = toSpring(effectiveInertia(...springEnds(source)), frequency, record.number('dampingRatio'));
  return { ...weld, spring: { ...spring, rest: misalignment(source) } };
}

function readPrismatic(source: JointSource): NewObject {
  const { record } = source;
  const found = motor(record, 'maxMotorForce');
  reportMisalignment(source);
  return {
    kind: 'joint',
    type: 'slider',
    ...ends(source),
    axis: axis(record),
    motor: found && { speed: found.speed, maxForce: found.limit },
    limits: limits(record),
  };
}

function readRevolute(source: JointSource): NewObject {
  const { record } = source;
  return {
    kind: 'joint',
    type: 'hinge',
    ...ends(source),
    motor: turningMotor(record),
    limits: limits(record),
    referenceAngle: misalignment(source) === 0 ? undefined : referenceAngle(record),
  };
}

function readPulley(source: JointSource): NewObject {
  const { record } = source;
  const ratio = record.number('ratio', 1);
  const total = record.number('lengthA') + ratio * record.number('lengthB');
  const over: [Vec2, Vec2] = [record.vector('groundAnchorA'), record.vector('groundAnchorB')];
  return { kind: 'joint', type: 'pulley', ...ends(source), over, ratio, length: total > 0 ? total : undefined };
}

function readGear(source: JointSource): NewObject | undefined {
  const [jointA, jointB] = [source.gearedJoint('joint1'), source.gearedJoint('joint2')];
  if (jointA === undefined || jointB === undefined) return undefined;
  return { kind: 'joint', type: 'gear', ...ends(source), ratio: source.record.number('ratio', 1), jointA, jointB };
}

/** The joint has become a setting of one of its bodies. */
export const ABSORBED = 'absorbed';

/** Against a fixed body, as in a game seen from above, the joint's force is a constant deceleration. */
function readFriction({ record, bodyA, bodyB, builder }: JointSource): typeof ABSORBED | undefined {
  const moving = [bodyA, bodyB].filter((body) => body.motion !== 'static');
  if (moving.length !== 1) return undefined;
  const [body] = moving;
  body.groundFriction = (body.groundFriction ?? 0) + Math.abs(record.number('maxForce')) / bodyMass(body).mass;
  builder.report.add(
    (v) => message('Left out: friction joints, whose bodies have ground friction instead ({{count}}): {{names}}.', v),
    body.id,
  );
  return ABSORBED;
}

/** By Box2D's name for each type. A joint of any other type, or for which there is no result, is left out. */
export const JOINT_READERS = new Map<string, (source: JointSource) => NewObject | typeof ABSORBED | undefined>([
  ['revolute', readRevolute],
  ['prismatic', readPrismatic],
  ['distance', readDistance],
  ['wheel', readWheel],
  ['weld', readWeld],
  ['rope', (source) => ({ kind: 'joint', type: 'string', ...ends(source), length: source.record.number('maxLength') })],
  ['pulley', readPulley],
  ['gear', readGear],
  ['friction', readFriction],
]);
