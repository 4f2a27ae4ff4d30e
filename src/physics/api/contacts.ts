import { hypot } from '../../math/portable';
import type { Coefficients } from '../../math/surface';
import type { List } from '../../math/table';
import { UNSET_FLOAT as UNSET } from '../../math/unboxed';
import { CONTACT, FLAG, KEY } from '../contacts/table';
import { ROLE } from '../world/bodies';
import { exclude } from '../world/create';
import { pairKey, type State } from '../world/state';

const { BODY_A, BODY_B, FLAGS, KEY_WIDTH } = KEY;
const { TOUCHING, SENSES } = FLAG;

/** A contact as one of its two bodies sees it. */
interface ContactView extends Coefficients {
  other: number;
  /** Whether they touched at some time in the last step. */
  isTouching: boolean;
  /** One is a sensor, or neither is dynamic, so it exerts no force. */
  isSensing: boolean;
  /** Out of the other body. */
  normalX: number;
  normalY: number;
  /** Of a conveyor, which carries the body clockwise round the other. */
  surfaceSpeed: number;
}

const view: ContactView = {
  other: -1,
  isTouching: false,
  isSensing: false,
  normalX: UNSET,
  normalY: UNSET,
  surfaceSpeed: UNSET,
  friction: UNSET,
  staticFriction: UNSET,
  restitution: UNSET,
};

/** `engine.contacts`. There is one for each pair of shapes that are near. Its number holds only until the next step or edit. */
export class ContactApi {
  constructor(private readonly state: State) {}

  /** Keeps two bodies from colliding: for as long as `joint` holds, or without one, for good. Copies follow their models. */
  exclude(a: number, b: number, joint?: number): void {
    exclude(this.state, a, b, joint);
  }

  /** Gives two bodies, and their copies, coefficients in place of the mixed ones. */
  setPair(a: number, b: number, coefficients: Partial<Coefficients>): void {
    this.state.pairs.set(pairKey(a, b), coefficients);
  }

  /** Fills `pairs` with the two bodies of each contact that touched in the last step. Ropes and cloth are left out. */
  listTouching(pairs: List, withSensing: boolean): void {
    const { keys, count } = this.state.contacts;
    const { role } = this.state.bodies;
    const tested = withSensing ? TOUCHING : TOUCHING | SENSES;
    pairs.count = 0;
    for (let key = 0; key < count * KEY_WIDTH; key += KEY_WIDTH) {
      if ((keys[key + FLAGS] & tested) !== TOUCHING || role[keys[key + BODY_B]] !== ROLE.RIGID) continue;
      pairs.push(keys[key + BODY_A]);
      pairs.push(keys[key + BODY_B]);
    }
  }

  /** Fills `found` with the body's contacts, touching or not. */
  listOf(body: number, found: List): void {
    const { keys, count } = this.state.contacts;
    found.count = 0;
    for (let contact = 0, key = 0; contact < count; contact++, key += KEY_WIDTH) {
      if (keys[key + BODY_A] === body || keys[key + BODY_B] === body) found.push(contact);
    }
  }

  viewFrom(body: number, contact: number): Readonly<ContactView> {
    const { keys, values } = this.state.contacts;
    const key = contact * KEY_WIDTH;
    const at = contact * CONTACT.CONTACT_WIDTH;
    const side = keys[key + BODY_B] === body ? 1 : -1;
    view.other = keys[key + (side > 0 ? BODY_A : BODY_B)];
    view.isTouching = (keys[key + FLAGS] & TOUCHING) !== 0;
    view.isSensing = (keys[key + FLAGS] & SENSES) !== 0;
    view.normalX = side * values[at + CONTACT.NORMAL_X];
    view.normalY = side * values[at + CONTACT.NORMAL_Y];
    view.surfaceSpeed = values[at + CONTACT.SURFACE_SPEED];
    view.friction = values[at + CONTACT.FRICTION];
    view.staticFriction = values[at + CONTACT.STATIC_FRICTION];
    view.restitution = values[at + CONTACT.RESTITUTION];
    return view;
  }

  /** Overrides both frictions for as long as the contact lasts. */
  setFriction(contact: number, friction: number): void {
    this.state.contacts.setFriction(contact, friction);
  }

  /** The size of the sum of the normal forces on a body, as a mean over the last step. */
  normalForceOn(body: number): number {
    return this.sumOn(body, this.state.contacts.normalTotal);
  }

  /** The same for friction. Each tangent is its normal turned by a right angle, which leaves the sum's size as it is. */
  frictionForceOn(body: number): number {
    return this.sumOn(body, this.state.contacts.tangentTotal);
  }

  private sumOn(body: number, impulses: Float64Array): number {
    const { keys, values, count } = this.state.contacts;
    let x = 0;
    let y = 0;
    for (let contact = 0, key = 0; contact < count; contact++, key += KEY_WIDTH) {
      const isB = keys[key + BODY_B] === body;
      if (!isB && keys[key + BODY_A] !== body) continue;
      const impulse = isB ? impulses[contact] : -impulses[contact];
      x += impulse * values[contact * CONTACT.CONTACT_WIDTH + CONTACT.NORMAL_X];
      y += impulse * values[contact * CONTACT.CONTACT_WIDTH + CONTACT.NORMAL_Y];
    }
    return hypot(x, y) / this.state.settings.timeStep;
  }
}
