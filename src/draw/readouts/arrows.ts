// Which arrows a body shows, in the world's axes and in SI units.
import { add, dot, length, normalize, rotate, scale, toWorld, type Vec2 } from '../../math/vec2';
import { type AnyObject, nameOf } from '../../scene/kind';
import type { Body } from '../../scene/kinds/body';
import { bodyMass } from '../../scene/mass';
import { type Message, message } from '../../scene/message';
import { findObject, hasObject } from '../../scene/scene';
import type { Diagram, DiagramForce } from '../../sim/measure/readings';
import type { Moment } from '../kind';
import { centerPoint } from '../kinds/center-of-mass';
import { ridingPoint } from '../kinds/pivot';
import { bodyPose } from '../placement';
import { formatReading, shorten } from '../text';

export type ArrowType = DiagramForce['type'] | 'net' | 'velocity' | 'acceleration';
export type Measure = 'force' | 'velocity' | 'acceleration';

export const MEASURE_UNITS: Record<Measure, string> = { force: 'N', velocity: 'm/s', acceleration: 'm/s²' };

interface ArrowLook {
  name(words: { value: string }): Message;
  /** For a force that an object of the scene exerts. Left out, it goes by `name` all the same. */
  from?(words: { value: string; source: string }): Message;
  light: string;
  dark: string;
}

const forceFrom: ArrowLook['from'] = (words) => message('Force from {{source}} {{value}}', words);
const INERTIAL = { light: '#8a4f7d', dark: '#d9a8cf' };
const FRICTION = { light: '#bf4a00', dark: '#ffa05c' };

/** The colours hold AA contrast as text on the light and the dark canvas. */
export const ARROW_LOOKS: Record<ArrowType, ArrowLook> = {
  weight: {
    name: (words) => message('Weight {{value}}', words),
    from: (words) => message('Gravity from {{source}} {{value}}', words),
    light: '#7b3fc4',
    dark: '#c4a2ff',
  },
  normal: {
    name: (words) => message('Normal {{value}}', words),
    from: (words) => message('Normal from {{source}} {{value}}', words),
    light: '#0b69b7',
    dark: '#6db9ff',
  },
  friction: {
    name: (words) => message('Friction {{value}}', words),
    from: (words) => message('Friction from {{source}} {{value}}', words),
    ...FRICTION,
  },
  groundFriction: { name: (words) => message('Ground friction {{value}}', words), ...FRICTION },
  tension: {
    name: (words) => message('Tension {{value}}', words),
    from: (words) => message('Tension in {{source}} {{value}}', words),
    light: '#00785a',
    dark: '#4fd6ab',
  },
  spring: { name: (words) => message('Spring {{value}}', words), from: forceFrom, light: '#8a6500', dark: '#e6c24f' },
  joint: { name: (words) => message('Joint {{value}}', words), from: forceFrom, light: '#00737f', dark: '#5fd0dd' },
  drag: {
    name: (words) => message('Air drag {{value}}', words),
    from: (words) => message('Drag from {{source}} {{value}}', words),
    light: '#566a85',
    dark: '#a5b7d1',
  },
  upthrust: { name: (words) => message('Upthrust {{value}}', words), light: '#006d94', dark: '#66ccf2' },
  field: { name: (words) => message('Field {{value}}', words), from: forceFrom, light: '#ad3480', dark: '#f592cd' },
  applied: { name: (words) => message('Applied {{value}}', words), light: '#c22630', dark: '#ff8890' },
  grab: { name: (words) => message('Hand {{value}}', words), light: '#7a5a3c', dark: '#d4b08c' },
  inertial: { name: (words) => message('Inertial force {{value}}', words), ...INERTIAL },
  centrifugal: { name: (words) => message('Centrifugal (inertial) {{value}}', words), ...INERTIAL },
  coriolis: { name: (words) => message('Coriolis (inertial) {{value}}', words), light: '#4a55c4', dark: '#a9b1ff' },
  euler: { name: (words) => message('Euler (inertial) {{value}}', words), light: '#6b6b1f', dark: '#cfcf7a' },
  net: { name: (words) => message('Net {{value}}', words), light: '#2a303a', dark: '#e3e7ee' },
  velocity: { name: (words) => message('Velocity {{value}}', words), light: '#1c7a2a', dark: '#74d882' },
  acceleration: { name: (words) => message('Acceleration {{value}}', words), light: '#b8285c', dark: '#ff8db3' },
};

export interface Arrow {
  type: ArrowType;
  measure: Measure;
  /** The object that exerts a force. */
  source?: AnyObject;
  /** For one of a pivot's: the id of the body that it acts on. */
  on?: string;
  from: Vec2;
  vector: Vec2;
  /** Set on a component: its sign after the name, and the vector that it was split from. */
  component?: { sign: string; of: Vec2 };
}

/** A force this much smaller than the body's greatest is the solver's noise. */
const NEGLIGIBLE = 2e-4;
/** A vector that lies this nearly along an axis is not split. */
const ALIGNED = 0.01;
/** In text sizes. */
const MAX_SOURCE_WIDTH = 12;
/** The pulls of more attracting bodies than this make one arrow. */
const MAX_ATTRACTORS = 3;

export function netForce({ forces }: Diagram): Vec2 {
  const net = forces.reduce((sum, { force }) => add(sum, force), [0, 0] as Vec2);
  return length(net) > NEGLIGIBLE * greatestForce(forces) ? net : [0, 0];
}

function greatestForce(forces: Diagram['forces']): number {
  return Math.max(0, ...forces.map(({ force }) => length(force)));
}

function notableForces({ forces }: Diagram): Diagram['forces'] {
  const least = NEGLIGIBLE * greatestForce(forces);
  const pulls = forces.filter(({ type, sourceId }) => type === 'weight' && sourceId !== undefined);
  const [first, ...rest] = pulls.length > MAX_ATTRACTORS ? pulls : [];
  const shown = first
    ? [
        { ...first, sourceId: undefined, force: rest.reduce((sum, { force }) => add(sum, force), first.force) },
        ...forces.filter(({ type, sourceId }) => type !== 'weight' || sourceId === undefined),
      ]
    : forces;
  return shown.filter(({ force }) => length(force) > least);
}

/** Across the motion is along the greatest force that holds the body, or else square to its velocity. */
function componentAxes(body: Body, diagram: Diagram, { frame }: Moment): { sign: string; axis: Vec2 }[] {
  if (body.showComponents === 'none') return [];
  const holding = notableForces(diagram).filter(({ type }) => type === 'normal' || type === 'tension');
  const [strongest] = holding.toSorted((a, b) => length(b.force) - length(a.force));
  const along = strongest ? rotate(strongest.force, Math.PI / 2) : diagram.velocity;
  const turned = body.showComponents === 'surface' && length(along) > 0;
  const [x, y] = turned ? normalize(along) : rotate([1, 0], frame?.reference?.angle ?? 0);
  return [
    { sign: turned ? '∥' : 'x', axis: [x, y] },
    { sign: turned ? '⊥' : 'y', axis: [-y, x] },
  ];
}

export function arrowLabel(
  { type, measure, source, vector, component }: Arrow,
  say: (name: Message) => string,
): string {
  const size = formatReading(length(vector), MEASURE_UNITS[measure]);
  const { name, from } = ARROW_LOOKS[type];
  // A component lies beside the arrow that names its source.
  if (component) return say(name({ value: `${component.sign} ${size}` }));
  return say(
    source && from ? from({ value: size, source: shorten(nameOf(source), MAX_SOURCE_WIDTH) }) : name({ value: size }),
  );
}

function forceArrows(diagram: Diagram, origin: Vec2, { scene }: Moment): Arrow[] {
  return notableForces(diagram).map(({ type, sourceId = '', on, force, offset }) => {
    const source = hasObject(scene, sourceId) ? scene.objects[sourceId] : undefined;
    return { type, measure: 'force', source, on, from: add(origin, offset), vector: force };
  });
}

function motionArrows(object: Pick<Body, 'showVelocity' | 'showAcceleration'>, diagram: Diagram, from: Vec2): Arrow[] {
  return (['velocity', 'acceleration'] as const)
    .filter((type) => (type === 'velocity' ? object.showVelocity : object.showAcceleration))
    .map((type) => ({ type, measure: type, from, vector: diagram[type] }));
}

const centers = new WeakMap<Body, Vec2>();

export function bodyArrows(body: Body, diagram: Diagram, moment: Moment): Arrow[] {
  const pose = bodyPose(body, moment);
  if (!pose) return [];
  if (!centers.has(body)) centers.set(body, bodyMass(body).center);
  const center = toWorld(pose, centers.get(body) as Vec2);
  const forces = body.showForces ? forceArrows(diagram, pose.position, moment) : [];
  const arrows = [...forces, ...motionArrows(body, diagram, center)];
  const axes = componentAxes(body, diagram, moment);
  const components = arrows.flatMap((arrow) => {
    const { vector } = arrow;
    if (axes.some(({ axis }) => Math.abs(dot(vector, axis)) <= ALIGNED * length(vector))) return [];
    return axes.map(({ sign, axis }) => ({
      ...arrow,
      vector: scale(axis, dot(vector, axis)),
      component: { sign, of: vector },
    }));
  });
  const net: Arrow[] = body.showForces
    ? [{ type: 'net', measure: 'force', from: center, vector: netForce(diagram) }]
    : [];
  return [...arrows, ...components, ...net];
}

/** Of a body, a centre of mass or a pivot. A pivot adds the forces that its members do not show themselves. */
export function diagramArrows(id: string, diagram: Diagram, moment: Moment): Arrow[] {
  const { scene } = moment;
  const object = hasObject(scene, id) ? scene.objects[id] : undefined;
  if (!object || object.hidden) return [];
  if (object.kind === 'body') return bodyArrows(object, diagram, moment);
  if (object.kind === 'centerOfMass') {
    const point = centerPoint(object, moment);
    return point ? motionArrows(object, diagram, point) : [];
  }
  const point = object.kind === 'pivot' && ridingPoint(object, moment);
  const forces = diagram.forces.filter(({ on }) => !findObject(scene, on, 'body')?.showForces);
  return point ? forceArrows({ ...diagram, forces }, point, moment) : [];
}
