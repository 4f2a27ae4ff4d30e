// Which arrows a body shows, in the world's axes and in SI units.
import { add, dot, length, normalize, rotate, scale, toWorld, type Vec2 } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { bodyMass } from '../../scene/mass';
import { type Message, message } from '../../scene/message';
import type { Diagram, DiagramForce } from '../../sim/measure/readings';
import type { Moment } from '../kind';
import { bodyPose } from '../placement';
import { formatReading } from '../text';

export type ArrowType = DiagramForce['type'] | 'net' | 'velocity' | 'acceleration';
export type Measure = 'force' | 'velocity' | 'acceleration';

export const MEASURE_UNITS: Record<Measure, string> = { force: 'N', velocity: 'm/s', acceleration: 'm/s²' };

/** The colours hold AA contrast as text on the light and the dark canvas. */
export const ARROW_LOOKS: Record<ArrowType, { name(value: string): Message; light: string; dark: string }> = {
  weight: { name: (value) => message('Weight {{value}}', { value }), light: '#7b3fc4', dark: '#c4a2ff' },
  normal: { name: (value) => message('Normal {{value}}', { value }), light: '#0b69b7', dark: '#6db9ff' },
  friction: { name: (value) => message('Friction {{value}}', { value }), light: '#bf4a00', dark: '#ffa05c' },
  tension: { name: (value) => message('Tension {{value}}', { value }), light: '#00785a', dark: '#4fd6ab' },
  spring: { name: (value) => message('Spring {{value}}', { value }), light: '#8a6500', dark: '#e6c24f' },
  joint: { name: (value) => message('Joint {{value}}', { value }), light: '#00737f', dark: '#5fd0dd' },
  drag: { name: (value) => message('Air drag {{value}}', { value }), light: '#566a85', dark: '#a5b7d1' },
  field: { name: (value) => message('Field {{value}}', { value }), light: '#ad3480', dark: '#f592cd' },
  applied: { name: (value) => message('Applied {{value}}', { value }), light: '#c22630', dark: '#ff8890' },
  grab: { name: (value) => message('Hand {{value}}', { value }), light: '#7a5a3c', dark: '#d4b08c' },
  net: { name: (value) => message('Net {{value}}', { value }), light: '#2a303a', dark: '#e3e7ee' },
  velocity: { name: (value) => message('Velocity {{value}}', { value }), light: '#1c7a2a', dark: '#74d882' },
  acceleration: { name: (value) => message('Acceleration {{value}}', { value }), light: '#b8285c', dark: '#ff8db3' },
};

export interface Arrow {
  type: ArrowType;
  measure: Measure;
  from: Vec2;
  vector: Vec2;
  /** Set on a component: its sign after the name, and the vector that it was split from. */
  component?: { sign: string; of: Vec2 };
}

/** A force this much smaller than the body's greatest is the solver's noise. */
const NEGLIGIBLE = 2e-4;
/** A vector that lies this nearly along an axis is not split. */
const ALIGNED = 0.01;

export function netForce({ forces }: Diagram): Vec2 {
  const net = forces.reduce((sum, { force }) => add(sum, force), [0, 0] as Vec2);
  return length(net) > NEGLIGIBLE * greatestForce(forces) ? net : [0, 0];
}

function greatestForce(forces: Diagram['forces']): number {
  return Math.max(0, ...forces.map(({ force }) => length(force)));
}

function notableForces({ forces }: Diagram): Diagram['forces'] {
  const least = NEGLIGIBLE * greatestForce(forces);
  return forces.filter(({ force }) => length(force) > least);
}

/** Across the motion is along the greatest force that holds the body, or else square to its velocity. */
function componentAxes(body: Body, diagram: Diagram): { sign: string; axis: Vec2 }[] {
  if (body.showComponents === 'none') return [];
  const holding = notableForces(diagram).filter(({ type }) => type === 'normal' || type === 'tension');
  const [strongest] = holding.toSorted((a, b) => length(b.force) - length(a.force));
  const along = strongest ? rotate(strongest.force, Math.PI / 2) : diagram.velocity;
  const turned = body.showComponents === 'surface' && length(along) > 0;
  const [x, y] = turned ? normalize(along) : [1, 0];
  return [
    { sign: turned ? '∥' : 'x', axis: [x, y] },
    { sign: turned ? '⊥' : 'y', axis: [-y, x] },
  ];
}

export function arrowLabel({ type, measure, vector, component }: Arrow, say: (name: Message) => string): string {
  const value = formatReading(length(vector), MEASURE_UNITS[measure]);
  return say(ARROW_LOOKS[type].name(component ? `${component.sign} ${value}` : value));
}

const centers = new WeakMap<Body, Vec2>();

export function bodyArrows(body: Body, diagram: Diagram, moment: Moment): Arrow[] {
  const pose = bodyPose(body, moment);
  if (!pose) return [];
  if (!centers.has(body)) centers.set(body, bodyMass(body).center);
  const center = toWorld(pose, centers.get(body) as Vec2);
  const arrows: Arrow[] = [];
  if (body.showForces) {
    for (const { type, force, offset } of notableForces(diagram)) {
      arrows.push({ type, measure: 'force', from: add(pose.position, offset), vector: force });
    }
  }
  for (const type of ['velocity', 'acceleration'] as const) {
    const shown = type === 'velocity' ? body.showVelocity : body.showAcceleration;
    if (shown) arrows.push({ type, measure: type, from: center, vector: diagram[type] });
  }
  const axes = componentAxes(body, diagram);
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
