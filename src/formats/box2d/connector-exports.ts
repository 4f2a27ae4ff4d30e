// The Box2D joint for a spring and for each type of joint.
import { distance, normalize } from '../../math/vec2';
import type { Container } from '../../scene/field-path';
import type { JointOf, JointType } from '../../scene/kinds/joint';
import type { Spring } from '../../scene/kinds/spring';
import { UNLIMITED } from './record';
import { effectiveInertia, effectiveMass, fromSpring, type SpringEnd, suspensionMass } from './softness';
import { vector } from './write-body';

/** A connector's ends as they start. */
export interface Placing {
  a: SpringEnd;
  b: SpringEnd;
  span: number;
  /** Of a's body, and of b's less that. */
  angleA: number;
  refAngle: number;
}

export interface ConnectorExport<Connector> {
  /** Its fields that Box2D can say, besides its ends. Any other that is set is reported as left out. */
  written: string;
  /** The type of the Box2D joint and the fields of that type, or nothing if this one cannot be made. */
  fields(connector: Connector, placing: Placing): Container | undefined;
}

/** A motor that waits for a key is saved as it is while none is held. */
function motorFields({ motor }: JointOf<'hinge' | 'wheel' | 'slider'>): Container {
  return {
    enableMotor: motor !== undefined && (motor.keys?.brake ?? true),
    motorSpeed: motor?.keys ? 0 : (motor?.speed ?? 0),
  };
}

function turningMotorFields(joint: JointOf<'hinge' | 'wheel'>): Container {
  return { ...motorFields(joint), maxMotorTorque: joint.motor ? (joint.motor.maxTorque ?? UNLIMITED) : 0 };
}

function limitFields({ limits }: JointOf<'hinge' | 'slider' | 'wheel'>): Container {
  return { enableLimit: limits !== undefined, lowerLimit: limits?.min ?? 0, upperLimit: limits?.max ?? 0 };
}

const MOTOR = 'motor.speed motor.maxTorque motor.maxForce';

export const SPRING_EXPORT: ConnectorExport<Spring> = {
  written: 'stiffness damping length',
  fields({ stiffness, damping, length }, { a, b, span }) {
    const { frequency, ratio } = fromSpring(effectiveMass(a, b), stiffness, damping);
    // To Box2D a frequency of zero means rigid.
    return frequency > 0 ? { type: 'distance', length: length ?? span, frequency, dampingRatio: ratio } : undefined;
  },
};

/** Null for a type that Box2D does not have, which is reported as left out. */
export const JOINT_EXPORTS: { [Type in JointType]: ConnectorExport<JointOf<Type>> | null } = {
  rod: {
    written: 'length',
    fields: ({ length }, { span }) => ({ type: 'distance', length: length ?? span, frequency: 0, dampingRatio: 0 }),
  },
  string: { written: 'length', fields: ({ length }, { span }) => ({ type: 'rope', maxLength: length ?? span }) },
  hinge: {
    written: `${MOTOR} limits referenceAngle`,
    fields: (joint, { refAngle }) => ({
      type: 'revolute',
      refAngle: joint.referenceAngle ?? refAngle,
      ...limitFields(joint),
      ...turningMotorFields(joint),
    }),
  },
  weld: {
    written: 'spring',
    fields({ spring: { stiffness = 0, damping = 0, rest = 0 } = {} }, { a, b, refAngle }) {
      const { frequency, ratio } = fromSpring(effectiveInertia(a, b), stiffness, damping);
      return { type: 'weld', refAngle: refAngle + rest, frequency, dampingRatio: ratio };
    },
  },
  slider: {
    written: `${MOTOR} axis limits`,
    fields(joint, { refAngle }) {
      const maxMotorForce = joint.motor ? (joint.motor.maxForce ?? UNLIMITED) : 0;
      const localAxisA = vector(normalize(joint.axis));
      return { type: 'prismatic', localAxisA, refAngle, ...limitFields(joint), ...motorFields(joint), maxMotorForce };
    },
  },
  wheel: {
    written: `${MOTOR} spring.stiffness spring.damping axis`,
    fields(joint, { a, b, angleA }) {
      const { stiffness = 0, damping = 0 } = joint.spring ?? {};
      const { frequency, ratio } = fromSpring(suspensionMass(a, b, joint.axis, angleA), stiffness, damping);
      return {
        type: 'wheel',
        localAxisA: vector(normalize(joint.axis)),
        springFrequency: frequency,
        springDampingRatio: ratio,
        ...limitFields(joint),
        ...turningMotorFields(joint),
      };
    },
  },
  pulley: {
    written: 'over ratio length',
    fields({ over, ratio, length }, { a, b }) {
      const lengthB = distance(over[1], b.point);
      const lengthA = length === undefined ? distance(over[0], a.point) : length - ratio * lengthB;
      return {
        type: 'pulley',
        groundAnchorA: vector(over[0]),
        groundAnchorB: vector(over[1]),
        lengthA,
        lengthB,
        ratio,
      };
    },
  },
  // The writer adds the numbers of the two joints that it couples.
  gear: { written: 'ratio jointA jointB', fields: ({ ratio }) => ({ type: 'gear', ratio }) },
  rail: null,
};
