import { type Coefficients, filtersCollide, lanesMeet, mixCoefficients } from '../../math/surface';
import { UNSET_FLOAT } from '../../math/unboxed';
import { BOND, CURVE, FLAG, FORM, MOTION, ROLE, SLOT } from '../codes';
import { bondBetween } from '../joints/bonds';
import { areTied } from '../joints/ties';
import { CONTACT, KEY } from '../kernel/layout.generated';
import { areInOneBend, strandsMayMeet } from '../particles/strands';
import { wake } from '../world/edits';
import { pairKey, type State } from '../world/state';
import { STICKY_RESTITUTION } from './tuning';

const { DYNAMIC, STATIC } = MOTION;

const [ofA, ofB, mixed] = [0, 1, 2].map((): Coefficients => ({
  friction: UNSET_FLOAT,
  staticFriction: UNSET_FLOAT,
  restitution: UNSET_FLOAT,
}));

function excluded(state: State, a: number, b: number, first: number, second: number): boolean {
  const exclusions = state.exclusions.get(pairKey(a, b));
  if (exclusions === undefined) return false;
  for (let place = 0; place < exclusions.length; place++) {
    const { joint, shapes } = exclusions[place];
    if (shapes && !(shapes.has(first) && shapes.has(second))) continue;
    if (joint < 0 || state.joints.intact[joint]) return true;
  }
  return false;
}

export function mayCollide(state: State, first: number, second: number): boolean {
  const { shapes, bodies } = state;
  const { layers, collidesWith, group, form, body } = shapes;
  if (body[first] === body[second] || !lanesMeet(shapes.lane[first], shapes.lane[second])) return false;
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

  const a = form[first] <= form[second] ? first : second;
  const b = a === first ? second : first;
  if (form[a] === FORM.NODE && !strandsMayMeet(state, a, b)) return false;
  if (form[b] !== FORM.HULL && shapes.sensor[a]) return false;
  if (form[a] === FORM.HULL ? shapes.flush[b] : shapes.flush[a] & shapes.flush[b]) return false;
  if (state.exclusions.size === 0) return true;
  if (form[b] === FORM.LINK && excluded(state, body[a], shapes.otherBody[b], first, second)) return false;
  return (
    !excluded(state, body[a], body[b], first, second) &&
    !excluded(state, bodies.model[body[a]], bodies.model[body[b]], first, second)
  );
}

function readCoefficients({ shapes }: State, shape: number, into: Coefficients): Coefficients {
  into.friction = shapes.friction[shape];
  into.staticFriction = shapes.staticFriction[shape];
  into.restitution = shapes.restitution[shape];
  return into;
}

/** That of the arc that a section starts with, and zero for a hull. */
const curvatureOf = ({ shapes, vertices }: State, shape: number): number =>
  shapes.curve[shape] < CURVE.LINE ? 0 : vertices.curvature[shapes.firstVertex[shape]];

function rollingRadius(state: State, shape: number): number {
  const { shapes, bodies } = state;
  const body = shapes.body[shape];
  if (curvatureOf(state, shape) === 0 || bodies.motion[body] !== DYNAMIC) return shapes.radius[shape];
  return Math.min(1 / Math.abs(curvatureOf(state, shape)), bodies.swing[body]);
}

function mixMaterials(state: State, at: number, a: number, b: number): void {
  const { shapes, bodies } = state;
  const { values } = state.contacts;
  const own =
    state.pairs.size > 0
      ? state.pairs.get(pairKey(bodies.model[shapes.body[a]], bodies.model[shapes.body[b]]))
      : undefined;
  mixCoefficients(readCoefficients(state, a, ofA), readCoefficients(state, b, ofB), own, mixed);
  if (areInOneBend(state, a, b)) mixed.friction = mixed.staticFriction = 0;
  values[at + CONTACT.friction] = mixed.friction;
  values[at + CONTACT.staticFriction] = mixed.staticFriction;
  values[at + CONTACT.restitution] = shapes.sticky[a] | shapes.sticky[b] ? STICKY_RESTITUTION : mixed.restitution;
  values[at + CONTACT.surfaceSpeed] = shapes.surfaceSpeed[a] + shapes.surfaceSpeed[b];
  const radiusA = rollingRadius(state, a);
  const radiusB = rollingRadius(state, b);
  const radius = radiusA > 0 && radiusB > 0 ? Math.min(radiusA, radiusB) : radiusA + radiusB;
  values[at + CONTACT.rollingArm] = radius * Math.max(shapes.rollingResistance[a], shapes.rollingResistance[b]);
}

/** After the materials of `count` bodies from `first` have changed. It wakes them, and whatever they touch. */
export function remixContacts(state: State, first: number, count = 1): void {
  const { contacts } = state;
  const { keys } = contacts;
  const isChanged = (body: number): boolean => body >= first && body < first + count;
  for (let contact = 0, key = 0; contact < contacts.count; contact++, key += KEY.WIDTH) {
    const [a, b] = [keys[key + KEY.bodyA], keys[key + KEY.bodyB]];
    if (!isChanged(a) && !isChanged(b)) continue;
    mixMaterials(state, contact * CONTACT.WIDTH, keys[key + KEY.shapeA], keys[key + KEY.shapeB]);
    wake(state, a);
    wake(state, b);
  }
}

/** Zero unless one is of a soft body and the other is no cloth. */
function skinFlags(state: State, a: number, b: number, forms: number): number {
  const { role } = state.bodies;
  if (role[a] === ROLE.CLOTH_NODE || role[b] === ROLE.CLOTH_NODE) return 0;
  if (role[a] !== ROLE.SOFT_NODE && role[b] !== ROLE.SOFT_NODE) return 0;
  return FLAG.ROPE | FLAG.SKIN | (role[a] === role[b] ? FLAG.SKINS : 0) | forms;
}

function flagsOf(state: State, a: number, b: number): number {
  const { body, otherBody, sensor, sticky, form } = state.shapes;
  const { role, motion } = state.bodies;
  if (role[body[b]] !== ROLE.RIGID) {
    if (otherBody[b] === body[a]) return FLAG.ROPE | FLAG.STRAND | FLAG.FOLD;
    const hasRope = role[body[a]] === ROLE.ROPE_NODE || role[body[b]] === ROLE.ROPE_NODE;
    const forms = (form[a] === FORM.NODE ? FLAG.STRAND : 0) | (form[b] === FORM.LINK ? FLAG.LINK : 0);
    return skinFlags(state, body[a], body[b], forms) || (hasRope ? FLAG.ROPE : FLAG.CLOTH) | forms;
  }
  const solid = !sensor[a] && !sensor[b] && (motion[body[a]] === DYNAMIC || motion[body[b]] === DYNAMIC);
  if (!solid) return FLAG.SENSES;
  if (areTied(state, body[a], body[b])) return FLAG.BONDED | FLAG.TOUCHING;
  if (!sticky[a] && !sticky[b]) return 0;
  return FLAG.STICKY | (bondBetween(state, body[a], body[b]) === BOND.HOLDING ? FLAG.BONDED | FLAG.TOUCHING : 0);
}

function addContact(state: State, a: number, b: number, flags: number, slot: number): void {
  const { shapes, bodies, contacts } = state;
  const bodyA = shapes.body[a];
  const bodyB = shapes.body[b];

  const contact = contacts.add();
  const key = contact * KEY.WIDTH;
  contacts.keys[key + KEY.shapeA] = a;
  contacts.keys[key + KEY.shapeB] = b;
  contacts.keys[key + KEY.bodyA] = bodyA;
  contacts.keys[key + KEY.bodyB] = bodyB;

  const at = contact * CONTACT.WIDTH;
  for (let offset = 0; offset < CONTACT.WIDTH; offset++) contacts.values[at + offset] = 0;
  contacts.values[at + CONTACT.clearance] = -Infinity;
  const sizeA = bodies.motion[bodyA] === STATIC ? Infinity : bodies.size[bodyA];
  const sizeB = bodies.motion[bodyB] === STATIC && shapes.form[b] === FORM.HULL ? Infinity : bodies.size[bodyB];
  contacts.values[at + CONTACT.size] = Math.min(sizeA, sizeB);
  mixMaterials(state, at, a, b);
  contacts.keys[key + KEY.flags] = flags;
  contacts.keys[key + KEY.slot] = slot;
}

/** One for each slot in which the section `a` can meet `b`. */
function addCurvedContacts(state: State, a: number, b: number, flags: number): void {
  const { curve, vertexCount, form } = state.shapes;
  const bulges = curve[a] === CURVE.LINE ? curvatureOf(state, a) !== 0 : curvatureOf(state, a) > 0;
  const hasVertices = curve[b] < CURVE.LINE && form[b] !== FORM.LINK;
  const count = vertexCount[b];
  if (hasVertices) addContact(state, a, b, flags, SLOT.EVEN);
  if (hasVertices && count > 1) addContact(state, a, b, flags, SLOT.ODD);
  if (hasVertices && count > 1 && count % 2 === 1) addContact(state, a, b, flags, SLOT.LAST);
  if (count > 1 && (bulges || curvatureOf(state, b) !== 0)) addContact(state, a, b, flags, SLOT.FACE);
}

/** A is the rigid shape or the section, or else a node. Between two bodies' sections, all contacts face one way. */
function comesFirst({ shapes }: State, one: number, other: number): boolean {
  const { form, curve, body } = shapes;
  if (form[one] !== form[other]) return form[one] < form[other];
  if (curve[one] >= CURVE.LINE && curve[other] >= CURVE.LINE) return body[one] < body[other];
  return curve[one] >= CURVE.LINE || (curve[other] < CURVE.LINE && one < other);
}

export function createContact(state: State, first: number, second: number): void {
  const { curve, branch, vertexCount, oneWay } = state.shapes;
  const a = comesFirst(state, first, second) ? first : second;
  const b = a === first ? second : first;
  const isCrossing = branch[4 * a + 1] > 0 || branch[4 * b + 1] > 0;
  let flags = flagsOf(state, a, b) | (isCrossing ? FLAG.CROSSING : 0);
  const senses = (flags & FLAG.SENSES) !== 0;
  if (!senses && oneWay[a] | oneWay[b]) flags |= FLAG.ONE_WAY;
  // A line has no core, to be seen by when it lies deep within a polygon, so its chords stand for it.
  const isChord = senses && curve[a] === CURVE.LINE && vertexCount[b] > 1;
  if (curve[a] < CURVE.LINE || isChord) addContact(state, a, b, flags, 0);
  // A hidden core is there for what gets past the curves. Against an outline, it meets that outline's core.
  else if (senses || curve[b] !== CURVE.HIDDEN || curve[a] === CURVE.LINE)
    addCurvedContacts(state, a, b, flags | FLAG.CURVED);
}
