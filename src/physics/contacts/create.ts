import { type Coefficients, filtersCollide, mixCoefficients } from '../../math/surface';
import { UNSET_FLOAT } from '../../math/unboxed';
import { MOTION, ROLE } from '../world/bodies';
import { FORM } from '../world/shapes';
import { pairKey, type State } from '../world/state';
import { CONTACT, FLAG, KEY } from './table';

const { DYNAMIC, STATIC } = MOTION;

const [ofA, ofB, mixed] = [0, 1, 2].map((): Coefficients => ({
  friction: UNSET_FLOAT,
  staticFriction: UNSET_FLOAT,
  restitution: UNSET_FLOAT,
}));

function excluded(state: State, a: number, b: number): boolean {
  const joints = state.exclusions.get(pairKey(a, b));
  if (joints === undefined) return false;
  for (let place = 0; place < joints.length; place++) {
    if (joints[place] < 0 || state.joints.intact[joints[place]]) return true;
  }
  return false;
}

export function mayCollide(state: State, first: number, second: number): boolean {
  const { shapes, bodies } = state;
  const { layers, collidesWith, group, form, body } = shapes;
  if (body[first] === body[second]) return false;
  if (
    !filtersCollide(
      group[first],
      layers[first],
      collidesWith[first],
      group[second],
      layers[second],
      collidesWith[second],
    )
  )
    return false;

  const rigid = form[first] === FORM.HULL ? first : second;
  const other = rigid === first ? second : first;
  if (form[other] !== FORM.HULL && shapes.sensor[rigid]) return false;
  if (form[other] === FORM.NODE && bodies.motion[body[other]] !== DYNAMIC) return false;
  if (state.exclusions.size === 0) return true;
  if (form[other] === FORM.LINK && excluded(state, body[rigid], shapes.otherBody[other])) return false;
  return (
    !excluded(state, body[rigid], body[other]) && !excluded(state, bodies.model[body[rigid]], bodies.model[body[other]])
  );
}

function readCoefficients({ shapes }: State, shape: number, into: Coefficients): Coefficients {
  into.friction = shapes.friction[shape];
  into.staticFriction = shapes.staticFriction[shape];
  into.restitution = shapes.restitution[shape];
  return into;
}

function mixMaterials(state: State, at: number, a: number, b: number): void {
  const { shapes, bodies } = state;
  const { values } = state.contacts;
  const own =
    state.pairs.size > 0
      ? state.pairs.get(pairKey(bodies.model[shapes.body[a]], bodies.model[shapes.body[b]]))
      : undefined;
  mixCoefficients(readCoefficients(state, a, ofA), readCoefficients(state, b, ofB), own, mixed);
  values[at + CONTACT.FRICTION] = mixed.friction;
  values[at + CONTACT.STATIC_FRICTION] = mixed.staticFriction;
  values[at + CONTACT.RESTITUTION] = mixed.restitution;
  values[at + CONTACT.SURFACE_SPEED] = shapes.surfaceSpeed[a] + shapes.surfaceSpeed[b];
  const bothRound = shapes.radius[a] > 0 && shapes.radius[b] > 0;
  const radius = bothRound ? Math.min(shapes.radius[a], shapes.radius[b]) : shapes.radius[a] + shapes.radius[b];
  values[at + CONTACT.ROLLING_ARM] = radius * Math.max(shapes.rollingResistance[a], shapes.rollingResistance[b]);
}

function flagsOf(state: State, a: number, b: number): number {
  const { body, sensor } = state.shapes;
  const { role, motion } = state.bodies;
  if (role[body[b]] !== ROLE.RIGID) return role[body[b]] === ROLE.ROPE_NODE ? FLAG.ROPE : FLAG.CLOTH;
  const solid = !sensor[a] && !sensor[b] && (motion[body[a]] === DYNAMIC || motion[body[b]] === DYNAMIC);
  return solid ? 0 : FLAG.SENSES;
}

function materialFlags(values: Float64Array, at: number): number {
  return (
    (values[at + CONTACT.ROLLING_ARM] > 0 ? FLAG.RESISTS_ROLLING : 0) |
    (values[at + CONTACT.RESTITUTION] > 0 ? FLAG.BOUNCY : 0) |
    (values[at + CONTACT.FRICTION] > 0 ? FLAG.ROUGH : 0) |
    (values[at + CONTACT.STATIC_FRICTION] > values[at + CONTACT.FRICTION] ? FLAG.STICKY : 0) |
    (values[at + CONTACT.SURFACE_SPEED] !== 0 ? FLAG.CONVEYS : 0)
  );
}

export function createContact(state: State, first: number, second: number): void {
  const { shapes, bodies, contacts } = state;
  const swap = shapes.form[first] !== FORM.HULL || (shapes.form[second] === FORM.HULL && second < first);
  const a = swap ? second : first;
  const b = swap ? first : second;
  const bodyA = shapes.body[a];
  const bodyB = shapes.body[b];

  const contact = contacts.add();
  const key = contact * KEY.KEY_WIDTH;
  contacts.keys[key + KEY.SHAPE_A] = a;
  contacts.keys[key + KEY.SHAPE_B] = b;
  contacts.keys[key + KEY.BODY_A] = bodyA;
  contacts.keys[key + KEY.BODY_B] = bodyB;
  contacts.keys[key + KEY.POINT_COUNT] = 0;

  const at = contact * CONTACT.CONTACT_WIDTH;
  for (let offset = 0; offset < CONTACT.CONTACT_WIDTH; offset++) contacts.values[at + offset] = 0;
  contacts.gap[contact] =
    contacts.substep[contact] =
    contacts.normalTotal[contact] =
    contacts.tangentTotal[contact] =
      0;
  contacts.staleness[contact] = Infinity;
  const sizeA = bodies.motion[bodyA] === STATIC ? Infinity : bodies.size[bodyA];
  const sizeB = bodies.motion[bodyB] === STATIC && shapes.form[b] === FORM.HULL ? Infinity : bodies.size[bodyB];
  contacts.size[contact] = Math.min(sizeA, sizeB);
  mixMaterials(state, at, a, b);
  contacts.keys[key + KEY.FLAGS] = flagsOf(state, a, b) | materialFlags(contacts.values, at);
}
