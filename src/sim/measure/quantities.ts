import { type Expression, parseFormula } from '../../scene/formula/parse';
import type { Kind, SceneObject } from '../../scene/kinds';
import { PlumbError } from '../../scene/message';
import { findObject, hasObject, type Scene } from '../../scene/scene';

export interface Quantity {
  name: string;
  label: string;
  unit?: string;
}

const CONNECTOR: Quantity[] = [
  { name: 'force', label: 'Tension', unit: 'N' },
  { name: 'length', label: 'Length', unit: 'm' },
];

const MOMENTUM_AND_ENERGY: Quantity[] = [
  { name: 'px', label: 'Momentum x', unit: 'kg·m/s' },
  { name: 'py', label: 'Momentum y', unit: 'kg·m/s' },
  { name: 'angularMomentum', label: 'Angular momentum', unit: 'kg·m²/s' },
  { name: 'kinetic', label: 'Kinetic energy', unit: 'J' },
  { name: 'gravitational', label: 'Gravitational energy', unit: 'J' },
];

/** What the editor offers to plot and measure. */
const QUANTITIES: Partial<Record<Kind | 'world', Quantity[]>> = {
  body: [
    { name: 'x', label: 'Position x', unit: 'm' },
    { name: 'y', label: 'Position y', unit: 'm' },
    { name: 'vx', label: 'Velocity x', unit: 'm/s' },
    { name: 'vy', label: 'Velocity y', unit: 'm/s' },
    { name: 'speed', label: 'Speed', unit: 'm/s' },
    { name: 'ax', label: 'Acceleration x', unit: 'm/s²' },
    { name: 'ay', label: 'Acceleration y', unit: 'm/s²' },
    { name: 'angle', label: 'Angle', unit: 'rad' },
    { name: 'omega', label: 'Spin', unit: 'rad/s' },
    { name: 'acceleration', label: 'Acceleration', unit: 'm/s²' },
    ...MOMENTUM_AND_ENERGY,
    { name: 'mass', label: 'Mass', unit: 'kg' },
    { name: 'inertia', label: 'Inertia', unit: 'kg·m²' },
  ],
  spring: [...CONNECTOR, { name: 'elastic', label: 'Elastic energy', unit: 'J' }],
  joint: [...CONNECTOR, { name: 'torque', label: 'Torque', unit: 'N·m' }],
  rope: CONNECTOR,
  cloth: [{ name: 'stretch', label: 'Stretch' }, CONNECTOR[0]],
  emitter: [
    { name: 'born', label: 'Particles born' },
    { name: 'alive', label: 'Particles alive' },
    { name: 'dropped', label: 'Particles dropped' },
  ],
  rule: [{ name: 'count', label: 'Times acted' }],
  world: [
    { name: 'energy', label: 'Total energy', unit: 'J' },
    ...MOMENTUM_AND_ENERGY,
    { name: 'elastic', label: 'Elastic energy', unit: 'J' },
    { name: 'lost', label: 'Energy lost', unit: 'J' },
    { name: 'bodies', label: 'Number of bodies' },
    { name: 'outcome', label: 'Outcome of the game' },
  ],
};

/** Each name once. */
export const ALL_QUANTITIES = [
  ...new Map(
    Object.values(QUANTITIES)
      .flat()
      .map((quantity) => [quantity.name, quantity]),
  ).values(),
];

/** Those that only some objects of a kind have. */
function livingQuantities(object: SceneObject): Quantity[] {
  const progress = { name: 'progress', label: 'Progress' };
  if (object.kind === 'rule')
    return object.when.type === 'typing' ? [progress, { name: 'mistakes', label: 'Wrong keys' }] : [];
  if (object.kind !== 'body') return [];
  return [...(object.follow ? [progress] : []), ...(object.template ? [{ name: 'copies', label: 'Copies' }] : [])];
}

/** `id` is an object's, or `world`. */
export function quantitiesOf(scene: Scene, id: string): Quantity[] {
  const type = findObject(scene, id, 'joint')?.type;
  if (type === 'rod' || type === 'string' || type === 'pulley') return CONNECTOR;
  if (id === 'world' || !hasObject(scene, id)) return (id === 'world' && QUANTITIES.world) || [];
  const object = scene.objects[id];
  return [...(QUANTITIES[object.kind] ?? []), ...livingQuantities(object)];
}

/** Of a formula that is just one name, such as `ball.x`. */
export function findQuantity(scene: Scene, formula: string): Quantity | undefined {
  const [id, name, ...more] = formula.trim().split('.');
  return more.length > 0 ? undefined : quantitiesOf(scene, id).find((quantity) => quantity.name === name);
}

const KEEP_THE_UNIT = new Set(['+', '-', 'negate', 'abs', 'min', 'max', 'hypot', 'clamp']);

function unitOfExpression(expression: Expression, scene: Scene): string | undefined {
  if (expression.type === 'number') return undefined;
  if (expression.type === 'name') {
    const { name } = expression;
    return name === 't' ? 's' : (findQuantity(scene, name) ?? findObject(scene, name, 'variable'))?.unit;
  }
  const operation = expression.type === 'call' ? expression.name : expression.operator;
  if (operation === 'deg') return '°';
  if (!KEEP_THE_UNIT.has(operation)) return undefined;
  const operands = expression.operands.filter((operand) => operand.type !== 'number');
  const units = new Set(operands.map((operand) => unitOfExpression(operand, scene)));
  return units.size === 1 ? [...units][0] : undefined;
}

/** Known for a quantity, and for sums and differences of like ones. A number in a product may hide any unit. */
export function unitOf(formula: string, scene: Scene): string | undefined {
  try {
    return unitOfExpression(
      parseFormula(formula, (id) => hasObject(scene, id)),
      scene,
    );
  } catch (error) {
    if (error instanceof PlumbError) return undefined;
    throw error;
  }
}
