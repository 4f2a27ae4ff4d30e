// Each type of joint, as rows of the engine.
import { buildCurve } from '../../../math/curve';
import { hypot } from '../../../math/portable';
import { normalize, type Vec2 } from '../../../math/vec2';
import { MOTION } from '../../../physics/world/bodies';
import { GROUND } from '../../../physics/world/create';
import { addRow, type Attachment, type Coordinate, coordinateValue } from '../../../physics/joints/create';
import { armTo, pointOf } from '../../../physics/world/queries';
import type { State } from '../../../physics/world/state';
import type { Joint } from '../../../scene/kinds/joint';
import { findObject } from '../../../scene/scene';
import type { Assembly } from '../../assembly';
import { distanceBetween, type Ends } from '../connector';

/** A pulley's load stops this share of the string's length short of the wheel. */
const PULLEY_STOP = 0.02;
/** A motor with no limit can lift the whole scene this many times over. Without some limit, a jammed one would have no solution. */
const UNLIMITED = 1000;

interface Spring {
  stiffness: number;
  damping: number;
  rest: number;
}

const ground = (arm: Vec2 = [0, 0]): Attachment => ({ body: GROUND, arm });

export function addPin(state: State, ends: Ends): void {
  addRow(state, { type: 'OFFSET_X', ...ends }, { law: 'EQUAL', rest: 0 });
  addRow(state, { type: 'OFFSET_Y', ...ends }, { law: 'EQUAL', rest: 0 });
}

/** A point mass or a node has no angle to hold. */
const isPoint = ({ bodies }: State, { body }: Attachment): boolean =>
  bodies.motion[body] === MOTION.DYNAMIC && bodies.inertia[body] === 0;

function addSpring(state: State, coordinate: Coordinate, zero: number, spring: Spring | undefined): void {
  if (spring && spring.stiffness + spring.damping > 0)
    addRow(state, coordinate, { law: 'SPRING', ...spring, rest: zero + spring.rest });
}

function addLimits(
  state: State,
  coordinate: Coordinate,
  zero: number,
  limits: { min: number; max: number } | undefined,
): void {
  if (!limits) return;
  if (limits.min === limits.max) {
    addRow(state, coordinate, { law: 'EQUAL', rest: zero + limits.min });
    return;
  }
  addRow(state, coordinate, { law: 'AT_LEAST', rest: zero + limits.min });
  addRow(state, coordinate, { law: 'AT_MOST', rest: zero + limits.max });
}

function unlimitedEffort({ bodies, settings }: State, isTorque: boolean): number {
  let mass = 0;
  let reach = 0;
  for (let body = 0; body < bodies.count; body++) {
    if (bodies.motion[body] !== MOTION.DYNAMIC) continue;
    mass += bodies.mass[body];
    reach = Math.max(reach, bodies.size[body], bodies.swing[body]);
  }
  return UNLIMITED * mass * Math.max(9.81, hypot(settings.gravityX, settings.gravityY)) * (isTorque ? reach || 1 : 1);
}

function addMotor(
  state: State,
  coordinate: Coordinate,
  motor: { speed: number } | undefined,
  limit: number | undefined,
): void {
  if (!motor) return;
  addRow(state, coordinate, {
    law: 'MOTOR',
    speed: motor.speed,
    greatestForce: limit ?? unlimitedEffort(state, coordinate.type === 'ANGLE'),
  });
}

function addLength(state: State, ends: Ends, law: 'EQUAL' | 'AT_MOST', length: number | undefined): void {
  const rest = length ?? distanceBetween(state, ends);
  // A distance of zero has no direction to act along.
  if (rest === 0) addPin(state, ends);
  else addRow(state, { type: 'DISTANCE', ...ends }, { law, rest });
}

/** Keeps b's point on the line through where it starts, and returns the coordinate along that line. */
function addGuide(state: State, ends: Ends, direction: Vec2): Coordinate {
  const axis = normalize(direction);
  addRow(state, { type: 'TRAVEL', ...ends, axis: [-axis[1], axis[0]] }, { law: 'EQUAL' });
  return { type: 'TRAVEL', ...ends, axis };
}

/** What one side of a gear turns with: another joint's coordinate, or the body's own angle. */
function gearedCoordinate(assembly: Assembly, end: Attachment, jointId: string | undefined): Coordinate {
  const joint = findObject(assembly.scene, jointId, 'joint');
  if (!joint) return { type: 'ANGLE', a: ground(), b: end };
  const ends = { a: assembly.attach(joint.a), b: assembly.attach(joint.b) };
  return joint.type === 'slider'
    ? { type: 'TRAVEL', ...ends, axis: normalize(joint.axis) }
    : { type: 'ANGLE', ...ends };
}

type RowBuilders = {
  [Type in Joint['type']]: (joint: Extract<Joint, { type: Type }>, ends: Ends, assembly: Assembly) => void;
};

const BUILDERS: RowBuilders = {
  rod: (joint, ends, { engine }) => addLength(engine, ends, 'EQUAL', joint.length),
  string: (joint, ends, { engine }) => addLength(engine, ends, 'AT_MOST', joint.length),

  hinge(joint, ends, { engine }) {
    addPin(engine, ends);
    if (isPoint(engine, ends.a) || isPoint(engine, ends.b)) return;
    const angle: Coordinate = { type: 'ANGLE', ...ends };
    const zero = joint.referenceAngle ?? coordinateValue(engine, angle);
    addLimits(engine, angle, zero, joint.limits);
    addSpring(engine, angle, zero, joint.spring);
    addMotor(engine, angle, joint.motor, joint.motor?.maxTorque);
  },

  // It holds the bodies as they are placed, whether or not its two points coincide.
  weld(joint, { a, b }, { engine }) {
    const pivot = isPoint(engine, a) ? pointOf(engine, a.body, a.arm) : pointOf(engine, b.body, b.arm);
    const [first, second] = [a, b].map(({ body }) => ({ body, arm: armTo(engine, body, pivot) }));
    addPin(engine, { a: first, b: second });
    if (isPoint(engine, a) || isPoint(engine, b)) return;
    const angle: Coordinate = { type: 'ANGLE', a, b };
    if (joint.spring) addSpring(engine, angle, coordinateValue(engine, angle), joint.spring);
    else addRow(engine, angle, { law: 'EQUAL' });
  },

  slider(joint, ends, { engine }) {
    const travel = addGuide(engine, ends, joint.axis);
    if (!isPoint(engine, ends.a) && !isPoint(engine, ends.b))
      addRow(engine, { type: 'ANGLE', ...ends }, { law: 'EQUAL' });
    addLimits(engine, travel, 0, joint.limits);
    addSpring(engine, travel, 0, joint.spring);
    addMotor(engine, travel, joint.motor, joint.motor?.maxForce);
  },

  wheel(joint, ends, { engine }) {
    const travel = addGuide(engine, ends, joint.axis);
    addLimits(engine, travel, 0, joint.limits);
    addSpring(engine, travel, 0, joint.spring);
    addMotor(engine, { type: 'ANGLE', ...ends }, joint.motor, joint.motor?.maxTorque);
  },

  pulley(joint, ends, { engine }) {
    const sides = [ends.a, ends.b].map((end, side): Coordinate => ({
      type: 'DISTANCE',
      a: ground(joint.over[side]),
      b: end,
    }));
    const row = addRow(
      engine,
      { ...sides[0], plus: { coordinate: sides[1], ratio: joint.ratio } },
      { law: 'AT_MOST', rest: joint.length },
    );
    const stop = PULLEY_STOP * engine.rows.rest[row];
    for (const side of sides)
      addRow(engine, side, { law: 'AT_LEAST', rest: Math.min(stop, coordinateValue(engine, side)) });
  },

  gear(joint, ends, assembly) {
    const { engine } = assembly;
    const plus = { coordinate: gearedCoordinate(assembly, ends.b, joint.jointB), ratio: joint.ratio };
    const first = gearedCoordinate(assembly, ends.a, joint.jointA);
    addRow(engine, { ...first, plus }, { law: 'EQUAL' });
    // The row's force is a torque on a, whose teeth lie 1/(1 + |ratio|) of the way to b.
    const apart = distanceBetween(engine, ends);
    engine.joints.toothFactor[engine.joints.count - 1] =
      first.type === 'ANGLE' && apart > 0 ? (1 + Math.abs(joint.ratio)) / apart : 1;
  },

  rail(joint, { b }, { engine, scene }) {
    const path = findObject(scene, joint.a.object, 'path');
    const rail = path && buildCurve(path);
    if (!rail || rail.length === 0) {
      addPin(engine, { a: ground(path?.points[0]), b });
      return;
    }
    addRow(engine, { type: 'OFF_RAIL', a: ground(), b, rail }, { law: 'EQUAL', rest: 0 });
    if (!rail.closed) addLimits(engine, { type: 'ALONG_RAIL', a: ground(), b, rail }, 0, { min: 0, max: rail.length });
  },
};

export function addJointRows(joint: Joint, ends: Ends, assembly: Assembly): void {
  (BUILDERS[joint.type] as (joint: Joint, ends: Ends, assembly: Assembly) => void)(joint, ends, assembly);
}
