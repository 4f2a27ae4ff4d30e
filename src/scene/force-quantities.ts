// The quantities of the forces on a body. Each is a type of force and an aspect of it, as in `block.frictionWork`, and
// may be narrowed to one source by a third part, as in `block.normalForce.ramp`.
import { message, type MessageValues } from './message';

/** What a frame of reference that accelerates or turns adds. On the ground they are zero. */
const INERTIAL_FORCES = {
  inertial: { size: 'inertialForce', label: 'Inertial force' },
  centrifugal: { size: 'centrifugalForce', label: 'Centrifugal force' },
  coriolis: { size: 'coriolisForce', label: 'Coriolis force' },
  euler: { size: 'eulerForce', label: 'Euler force' },
};

export type InertialForce = keyof typeof INERTIAL_FORCES;

export const isInertial = (type: string): type is InertialForce => Object.hasOwn(INERTIAL_FORCES, type);

/** `size` is the name of its size. Its work and its power are named from its key. */
export const FORCE_TYPES = {
  weight: { size: 'weight', label: 'Weight' },
  normal: { size: 'normalForce', label: 'Normal force' },
  friction: { size: 'frictionForce', label: 'Friction force' },
  tension: { size: 'tension', label: 'Tension' },
  spring: { size: 'springForce', label: 'Spring force' },
  joint: { size: 'jointForce', label: 'Joint force' },
  drag: { size: 'dragForce', label: 'Drag force' },
  upthrust: { size: 'upthrust', label: 'Upthrust' },
  field: { size: 'fieldForce', label: 'Field force' },
  groundFriction: { size: 'groundFrictionForce', label: 'Ground friction' },
  applied: { size: 'appliedForce', label: 'Applied force' },
  grab: { size: 'grabForce', label: 'Pull of the hand' },
  ...INERTIAL_FORCES,
};

/** What a force diagram calls a force. */
export type ForceType = keyof typeof FORCE_TYPES;

const NET = { size: 'netForce', label: 'Net force' };

export const ASPECT_UNITS = { size: 'N', x: 'N', y: 'N', work: 'J', power: 'W' };

export type Aspect = keyof typeof ASPECT_UNITS;

export interface ForceQuantity {
  /** `net` is all of them. `other` has only work: what rules, keys and edits have given, which no force did. */
  type: ForceType | 'net' | 'other';
  aspect: Aspect;
  /** The id of the one object whose forces count. */
  source?: string;
}

const rowOf = (type: ForceQuantity['type']): typeof NET =>
  type === 'net' || type === 'other' ? NET : FORCE_TYPES[type];

/** What follows the body's id. */
export function forceQuantityName({ type, aspect, source }: ForceQuantity): string {
  const { size } = rowOf(type);
  const name = { size, x: `${size}X`, y: `${size}Y`, work: `${type}Work`, power: `${type}Power` }[aspect];
  return source === undefined ? name : `${name}.${source}`;
}

const BY_NAME = new Map(
  [...(Object.keys(FORCE_TYPES) as ForceType[]), 'net' as const]
    .flatMap((type) => (Object.keys(ASPECT_UNITS) as Aspect[]).map((aspect): ForceQuantity => ({ type, aspect })))
    // Work and power are reckoned on the ground.
    .filter(({ type, aspect }) => !isInertial(type) || ASPECT_UNITS[aspect] === 'N')
    .concat({ type: 'other', aspect: 'work' })
    .map((quantity) => [forceQuantityName(quantity), quantity]),
);

export const FORCE_QUANTITY_NAMES = [...BY_NAME.keys()];

/** Reads what follows a body's id. `has` says whether there is an object with an id. */
export function parseForceQuantity(name: string, has: (id: string) => boolean): ForceQuantity | undefined {
  const [own, source, ...more] = name.split('.');
  const quantity = BY_NAME.get(own);
  if (!quantity || source === undefined) return quantity;
  return more.length === 0 && quantity.type !== 'other' && has(source) ? { ...quantity, source } : undefined;
}

/** Turns an English sentence with `{{placeholders}}` into the reader's language. */
export type Words = (english: string, values?: MessageValues) => string;

export const inEnglish: Words = (english, values) => message(english, values).text;

/** Such as “Work by friction force from ramp”. `sourceName` is what its source is called. */
export function forceQuantityLabel({ type, aspect }: ForceQuantity, sourceName: string | undefined, t: Words): string {
  if (type === 'other') return t('Other work');
  const isEnergy = aspect === 'work' || aspect === 'power';
  const own = type === 'net' && sourceName !== undefined ? t('Force') : t(rowOf(type).label);
  const cased = isEnergy ? own.toLowerCase() : own;
  const force = sourceName === undefined ? cased : t('{{force}} from {{source}}', { force: cased, source: sourceName });
  if (aspect === 'work') return t('Work by {{force}}', { force });
  if (aspect === 'power') return t('Power of {{force}}', { force });
  return aspect === 'size' ? force : `${force} ${aspect}`;
}
