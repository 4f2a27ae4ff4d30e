import type { Coefficients } from '../../math/surface';
import type { List } from '../../math/table';
import { UNSET_FLOAT as UNSET } from '../../math/unboxed';
import { FLAG, ROLE } from '../codes';
import { type Cast, castBody } from '../contacts/cast';
import { remixContacts } from '../contacts/create';
import { ONE_WAY_DEPTH } from '../contacts/tuning';
import { CONTACT, KEY } from '../kernel/layout.generated';
import { exclude } from '../world/create';
import { refreshContacts } from '../world/edits';
import { wholeOf } from '../world/queries';
import { pairKey, type State } from '../world/state';

const { TOUCHING, SENSES } = FLAG;

/** A contact as one of its two bodies sees it. */
interface ContactView extends Coefficients {
  other: number;
  /** Whether they touched at some time in the last step. */
  isTouching: boolean;
  /** Whether there was any force between them in it. */
  isPushing: boolean;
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
  isPushing: false,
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
    const { role, model } = this.state.bodies;
    // The nodes of a soft body all have its first as their model.
    const [one, other] = [a, b].map((body) => (role[body] === ROLE.SOFT_NODE ? model[body] : body));
    if (one !== other) exclude(this.state, one, other, joint);
  }

  /** The same for only some shapes of each. `isMeant` is given a shape's body, and its place in the order of adding. */
  excludeShapes(
    a: number,
    b: number,
    joint: number | undefined,
    isMeant: (body: number, place: number) => boolean,
  ): void {
    const { bodies, shapes } = this.state;
    const meant = [a, b].flatMap((body) => {
      const newestFirst: number[] = [];
      for (let shape = bodies.firstShape[body]; shape >= 0; shape = shapes.next[shape]) newestFirst.push(shape);
      return newestFirst.reverse().filter((_, place) => isMeant(body, place));
    });
    exclude(this.state, a, b, joint, new Set(meant));
  }

  /** Gives two bodies, and their copies, coefficients in place of the mixed ones. They are read for each new contact. */
  setPair(a: number, b: number, coefficients: Partial<Coefficients>): void {
    this.state.pairs.set(pairKey(a, b), coefficients);
  }

  /** Gives the contacts that a body has the coefficients of its pairs as they now are. */
  remix(body: number): void {
    remixContacts(this.state, body);
  }

  /**
   * Fills `pairs` with the two bodies of each contact that touched in the last step. A soft body goes by its first node,
   * and ropes and cloth are left out.
   */
  listTouching(pairs: List, withSensing: boolean): void {
    const { keys, count } = this.state.contacts;
    const tested = withSensing ? TOUCHING : TOUCHING | SENSES;
    pairs.count = 0;
    for (let key = 0; key < count * KEY.WIDTH; key += KEY.WIDTH) {
      if ((keys[key + KEY.flags] & tested) !== TOUCHING) continue;
      const a = wholeOf(this.state, keys[key + KEY.bodyA]);
      const b = wholeOf(this.state, keys[key + KEY.bodyB]);
      if (a < 0 || b < 0 || a === b) continue;
      pairs.push(a);
      pairs.push(b);
    }
  }

  /** Fills `found` with the body's contacts, touching or not. */
  listOf(body: number, found: List): void {
    const { keys, count } = this.state.contacts;
    found.count = 0;
    for (let contact = 0, key = 0; contact < count; contact++, key += KEY.WIDTH) {
      if (keys[key + KEY.bodyA] === body || keys[key + KEY.bodyB] === body) found.push(contact);
    }
  }

  viewFrom(body: number, contact: number): Readonly<ContactView> {
    const { keys, values } = this.state.contacts;
    const key = contact * KEY.WIDTH;
    const at = contact * CONTACT.WIDTH;
    const side = keys[key + KEY.bodyB] === body ? 1 : -1;
    view.other = keys[key + (side > 0 ? KEY.bodyA : KEY.bodyB)];
    view.isTouching = (keys[key + KEY.flags] & TOUCHING) !== 0;
    view.isPushing = values[at + CONTACT.normalTotal] > 0;
    view.isSensing = (keys[key + KEY.flags] & SENSES) !== 0;
    view.normalX = side * values[at + CONTACT.normalX];
    view.normalY = side * values[at + CONTACT.normalY];
    view.surfaceSpeed = values[at + CONTACT.surfaceSpeed];
    view.friction = values[at + CONTACT.friction];
    view.staticFriction = values[at + CONTACT.staticFriction];
    view.restitution = values[at + CONTACT.restitution];
    return view;
  }

  /** Has the next step find the body's contacts this much farther out than it needs them, for casts after that step. */
  lookAround(body: number, distance: number): void {
    const { stray } = this.state.bodies;
    stray[body] = Math.max(stray[body], distance);
  }

  /** Answers `cast` from the body's contacts, as `listOf` gives them. Returns whether it meets anything. */
  cast(body: number, own: List, cast: Cast): boolean {
    return castBody(this.state, body, own, cast);
  }

  /** For bodies that have been put together after the step. */
  countAsTouching(contact: number): void {
    this.state.contacts.keys[contact * KEY.WIDTH + KEY.flags] |= TOUCHING;
  }

  /** A body that is this deep in a one-way one, and has forgotten its contacts, goes on through it. */
  sinkingDepth(body: number): number {
    return 2 * ONE_WAY_DEPTH * this.state.bodies.size[body];
  }

  /** The next step finds the body's contacts afresh. */
  forget(body: number): void {
    refreshContacts(this.state, body);
  }

  /** Overrides the greatest rolling torque for each newton of normal force, m. */
  setRollingArm(contact: number, arm: number): void {
    this.state.contacts.values[contact * CONTACT.WIDTH + CONTACT.rollingArm] = arm;
  }

  /** Overrides both frictions for as long as the contact lasts. */
  setFriction(contact: number, friction: number): void {
    const { values } = this.state.contacts;
    values[contact * CONTACT.WIDTH + CONTACT.friction] = values[contact * CONTACT.WIDTH + CONTACT.staticFriction] =
      friction;
  }
}
