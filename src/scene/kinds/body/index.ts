import { z } from 'zod';
import type { Vec2 } from '../../../math/vec2';
import type { Report } from '../../checks/finding';
import { bodyArrowFields, showName } from '../../display-fields';
import { parsePath, valueAt } from '../../field-path';
import {
  collisionFields,
  commonFields,
  field,
  id,
  name,
  nonNegative,
  number,
  off,
  positive,
  vec2,
  zeroVector,
} from '../../fields';
import { formulasInTemplate } from '../../formula/names';
import { readsPointer } from '../../inputs';
import { defineKind, type Lookup, type Transforming } from '../../kind';
import { bodyMass, massOfShapes } from '../../mass';
import { message } from '../../message';
import { MOMENTUM_AND_ENERGY, type Quantity } from '../../quantity';
import { type Shape, shapeSchema, transformedShape } from '../../shape';
import { soundsLike } from '../../sound-fields';
import { mirrors, resizes, scaleBy, transformHeading, withinMoved } from '../../transform';
import { dragFields } from '../../world';
import { shapeAnchors } from './anchors';
import { behaviourFields } from './behaviour';
import { keysOf, mirroredControl } from './control';
import { glued } from './gluing';
import { idleInBody } from './idle';
import { mirroredSprite, mirroredTexture } from './look';
import { checkShape } from './polygon-checks';
import { roundnessProblem } from './round';
import { keepAtStart, keepOnPath } from './start';
import { surfaceProblem } from './surface';
import { checkVariables, variablesField } from './variables';

/** A run cannot move a centre of mass, as the body's density would if only some of its shapes had their own. */
const keepsCenterAtAnyDensity = ({ shapes, centerOfMass }: { shapes: Shape[]; centerOfMass?: Vec2 }): boolean =>
  centerOfMass !== undefined || new Set(shapes.map(({ density }) => density === undefined)).size < 2;

const bodySchema = z.strictObject({
  id,
  kind: z.literal('body'),
  name,
  motion: field(z.enum(['dynamic', 'static', 'kinematic']).default('dynamic'), { label: 'Motion', settable: true }),
  position: field(zeroVector, { label: 'Position', unit: 'm', geometry: 'point', settable: true }),
  angle: field(number.default(0), { label: 'Angle', unit: 'rad', geometry: 'angle', settable: true }),
  velocity: field(zeroVector, {
    label: 'Velocity',
    unit: 'm/s',
    help: 'Of the centre of mass.',
    geometry: 'vector',
    settable: true,
  }),
  angularVelocity: field(number.default(0), { label: 'Spin', unit: 'rad/s', geometry: 'spin', settable: true }),
  shapes: field(
    z.array(shapeSchema).default(() => []),
    { label: 'Shapes', help: 'With none, the body is a point mass that collides with nothing.', frame: 'own' },
  ),
  mass: field(positive.optional(), {
    label: 'Mass',
    unit: 'kg',
    help: 'Left out, density times area, or 1 kg when that is zero.',
    settable: true,
  }),
  density: field(nonNegative.default(1), {
    label: 'Density',
    unit: 'kg/m²',
    byDepth: 'kg/m³',
    settable: keepsCenterAtAnyDensity,
  }),
  friction: field(nonNegative.default(0.5), { label: 'Kinetic friction', dimension: '1', settable: true }),
  staticFriction: field(nonNegative.optional(), {
    label: 'Static friction',
    dimension: '1',
    help: 'Left out, the same as friction.',
    settable: true,
  }),
  restitution: field(nonNegative.default(0), {
    label: 'Restitution',
    dimension: '1',
    help: '0 is perfectly inelastic, 1 is perfectly elastic.',
    settable: true,
  }),
  sticky: field(off, {
    label: 'Sticky',
    help: 'What it hits stays fixed to it, as to putty. What it only rests or slides on does not.',
  }),
  rollingResistance: field(nonNegative.default(0), {
    label: 'Rolling resistance',
    dimension: '1',
    section: 'Surface',
    help: 'A torque of this times the normal force times the radius opposes rolling.',
    settable: true,
  }),
  surfaceSpeed: field(number.default(0), {
    label: 'Surface speed',
    unit: 'm/s',
    section: 'Surface',
    help: 'The surface runs clockwise, so the top of a conveyor carries things to the right.',
    geometry: 'spin',
    settable: true,
  }),
  soundsLike,
  centerOfMass: field(vec2.optional(), {
    label: 'Centre of mass',
    unit: 'm',
    section: 'Mass',
    help: "In the body's frame; left out, the centroid.",
    geometry: 'point',
    frame: 'own',
  }),
  inertia: field(positive.optional(), {
    label: 'Inertia',
    unit: 'kg·m²',
    section: 'Mass',
    help: 'About the centre of mass; left out, that of the shapes.',
    settable: true,
  }),
  inertiaOf: field(z.enum(['disc', 'hoop', 'sphere', 'shell']).optional(), {
    label: 'Turns as',
    help: 'For a circle: an inertia of ½, 1, ⅖ or ⅔ of its mass times its radius squared. Left out, that of the shapes.',
  }),
  fixedRotation: field(off, { label: 'Fixed rotation', section: 'Mass', settable: true }),
  gravityScale: field(number.default(1), {
    label: 'Gravity scale',
    dimension: '1',
    section: 'Applied forces',
    settable: true,
  }),
  force: field(zeroVector, {
    label: 'Applied force',
    unit: 'N',
    section: 'Applied forces',
    geometry: 'vector',
    settable: true,
    frame: (body: { id: string; forceFrame: string }) => (body.forceFrame === 'body' ? body.id : undefined),
  }),
  forceFrame: field(z.enum(['world', 'body']).default('world'), { label: 'Force frame', section: 'Applied forces' }),
  torque: field(number.default(0), {
    label: 'Applied torque',
    unit: 'N·m',
    section: 'Applied forces',
    geometry: 'spin',
    settable: true,
  }),
  air: field(z.strictObject(dragFields).optional(), {
    label: 'Own air drag',
    section: 'Resistance',
    help: "Left out, the world's.",
    settable: true,
  }),
  groundFriction: field(nonNegative.optional(), {
    label: 'Ground friction',
    unit: 'm/s²',
    section: 'Resistance',
    help: "Left out, the world's.",
    settable: true,
  }),
  angularDamping: field(nonNegative.default(0), {
    label: 'Spin damping',
    unit: '1/s',
    section: 'Resistance',
    settable: true,
  }),
  sensor: field(off, {
    label: 'Sensor',
    section: 'Collision',
    help: 'Notices what touches it, and stops nothing.',
    settable: true,
  }),
  oneWay: field(off, {
    label: 'One-way',
    section: 'Collision',
    help: 'It is solid only to what comes from its top. Turn it to face another way.',
    settable: true,
  }),
  lane: field(z.int().min(1).max(1000).optional(), {
    label: 'Lane',
    section: 'Collision',
    help: 'Bodies in different lanes pass through each other. Left out, it is in every lane.',
    settable: true,
  }),
  ...collisionFields,
  collisionGroup: field(z.int().default(0), {
    label: 'Collision group',
    section: 'Collision',
    help: 'Members of one positive group always collide, and of one negative group never.',
    settable: true,
  }),
  ...behaviourFields,
  variables: variablesField,
  showName,
  ...bodyArrowFields,
  glued,
  ...commonFields,
});

export type Body = z.output<typeof bodySchema>;

const QUANTITIES = {
  x: { label: 'Position x', unit: 'm' },
  y: { label: 'Position y', unit: 'm' },
  vx: { label: 'Velocity x', unit: 'm/s' },
  vy: { label: 'Velocity y', unit: 'm/s' },
  speed: { label: 'Speed', unit: 'm/s' },
  ax: { label: 'Acceleration x', unit: 'm/s²' },
  ay: { label: 'Acceleration y', unit: 'm/s²' },
  angle: { label: 'Angle', unit: 'rad' },
  omega: { label: 'Spin', unit: 'rad/s' },
  acceleration: { label: 'Acceleration', unit: 'm/s²' },
  normalForce: { label: 'Normal force', unit: 'N' },
  frictionForce: { label: 'Friction force', unit: 'N' },
  ...MOMENTUM_AND_ENERGY,
  mass: { label: 'Mass', unit: 'kg' },
  inertia: { label: 'Inertia', unit: 'kg·m²' },
  progress: { label: 'Progress', when: ({ follow }) => follow !== undefined },
  grounded: { label: 'On the ground', when: ({ control }) => control?.type === 'platformer' },
  copies: { label: 'Copies', when: ({ template }) => template },
} satisfies Record<string, Quantity<Body>>;

function checkBody(body: Body, report: Report, lookup: Lookup): void {
  const { id, motion, drive, follow, control, speedLimit } = body;
  body.shapes.forEach((shape, index) => checkShape(id, shape, ['shapes', index], report));
  checkVariables(body, QUANTITIES, report);
  if (follow && motion !== 'kinematic') {
    report('warning', ['follow'], message('{{id}}: follow has no effect unless motion is kinematic.', { id }));
  }
  if (drive || follow) lookup.checkLiveFormulas(body, report);
  if (drive && motion !== 'kinematic') {
    report('warning', ['drive'], message('{{id}}: drive has no effect unless motion is kinematic.', { id }));
  } else if (drive && follow) {
    report('warning', ['drive'], message('{{id}}: drive has no effect while it follows a path.', { id }));
  }
  if (control && (motion === 'static' || drive || follow)) {
    report('warning', ['control'], message('{{id}}: a player cannot steer a static or driven body.', { id }));
  } else if (control?.type === 'platformer' && motion !== 'dynamic') {
    report('warning', ['control'], message('{{id}}: only a dynamic body can jump.', { id }));
  }
  if (speedLimit?.max !== undefined && speedLimit.min > speedLimit.max) {
    report('error', ['speedLimit'], message('{{id}}: its least speed is above its greatest.', { id }));
  }
}

/**
 * What a gesture leaves of a body's motion. A drag is not meant to change it. Nor may a handle take a launch velocity
 * from the sliders that set it, as writing a new number drops a formula.
 */
function keptMotion(body: Body, { changes, gesture, isAlone }: Transforming<Body>): Partial<Body> {
  const paths = gesture && isAlone ? Object.keys(body.formulas ?? {}).map(parsePath) : [];
  const dropsFormula = (key: string): boolean =>
    paths.some((path) => path[0] === key && valueAt(changes, path) !== valueAt(body, path));
  const keys = (['velocity', 'force', 'drive'] as const).filter(
    (key) => key in changes && ((gesture === 'drag' && isAlone) || dropsFormula(key)),
  );
  return Object.fromEntries(keys.map((key) => [key, body[key]]));
}

function transformedBody(body: Body, transforming: Transforming<Body>): Partial<Body> {
  const { changes, transform, isMoved, isAlone } = transforming;
  const { follow, drive } = body;
  const within = withinMoved(transform);
  const faces = body.motion === 'kinematic' && (follow ?? drive)?.face;
  const more = keptMotion(body, transforming);
  if (changes.shapes) more.shapes = changes.shapes.map((shape, i) => transformedShape(shape, body.shapes[i], within));
  if (body.control && mirrors(transform))
    more.control = mirroredControl(changes.control ?? body.control, transform.factors[0] < 0 ? 0 : 1);
  if (changes.texture && mirrors(transform)) more.texture = mirroredTexture(changes.texture, transform);
  if (more.shapes && mirrors(transform))
    more.shapes = more.shapes.map((shape) =>
      shape.texture ? { ...shape, texture: mirroredTexture(shape.texture, transform) } : shape,
    );
  if (changes.sprite && mirrors(transform)) more.sprite = mirroredSprite(changes.sprite, transform);
  if (!isAlone && resizes(transform) && body.mass === undefined && massOfShapes(body) === 0) {
    // The kilogram that stands in for its mass would not grow with the rest.
    more.mass = scaleBy(transform.factors[0] * transform.factors[1], 1);
  }
  if (isAlone && drive && (resizes(transform) || faces)) {
    // Resizing one body, or choosing which side of it leads, leaves its course alone.
    more.drive = drive;
  } else if (faces && (follow ? isMoved(follow.path) : drive?.type !== 'formula')) {
    // Its angle is counted from its heading, which has been turned already.
    more.angle = transformHeading(within, body.angle);
  }
  return more;
}

const hasArrows = (body: Body): boolean => body.showForces || body.showVelocity || body.showAcceleration;
/** Those that the run must work out. The body's own variables come with each copy. */
const labelFormulas = ({ label, variables = {} }: Body): string[] =>
  label ? formulasInTemplate(label.text).filter((formula) => !Object.hasOwn(variables, formula.trim())) : [];

export const bodyKind = defineKind(bodySchema, {
  title: 'Body',
  role: 'model',
  check: checkBody,
  problem: (body) => surfaceProblem(body) ?? roundnessProblem(body),
  anchors: {
    ...shapeAnchors,
    canMove: ({ motion }) => motion !== 'static',
    load: (body) => (body.motion === 'dynamic' ? bodyMass(body).mass : undefined),
  },
  quantities: QUANTITIES,
  idleBecause: idleInBody,
  afterEdit: keepAtStart,
  afterTargetEdit: keepOnPath,
  isCheckedLocally: ({ drive, follow }) => !drive && !follow,
  formulaNames: ([field]) => (field === 'drive' ? ['x0', 'y0', 'angle0'] : []),
  isWatching: (body) => hasArrows(body) || labelFormulas(body).length > 0,
  watch: (body) => ({ diagram: hasArrows(body), formulas: labelFormulas(body) }),
  transformed: transformedBody,
  takesPaletteColor: ({ motion, sensor }) => motion !== 'static' || sensor,
  gravitatingMass: (body) =>
    body.motion === 'dynamic' && !body.template ? bodyMass(body).mass * body.gravityScale : 0,
  inputs({ control, drive, follow }) {
    if (!control && !drive && !follow) return undefined;
    const toward = drive?.type === 'glide' ? drive.toward : undefined;
    return {
      codes: control && keysOf(control),
      pointer: control?.type === 'pointer' || toward === 'pointer' || readsPointer([drive, follow]),
      clicks: toward === 'click',
    };
  },
});

/** Whether the run, and not the design, says where it is once it has taken a step. */
export const movesByItself = (body: Body): boolean =>
  body.motion !== 'static' && !body.template && !body.follow && !body.drive;
