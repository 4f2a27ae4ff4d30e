import { add, scale, type Vec2 } from '../../math/vec2';
import { FLAG, LAW, PART, ROLE } from '../codes';
import { BLOW, CONTACT, KEY } from '../kernel/layout.generated';
import { CONTACT_SLOP } from '../tuning';
import { pointOf, wholeOf } from '../world/queries';
import type { State } from '../world/state';

/** Where and how hard two bodies met. A soft body goes by its first node. */
export interface Meeting {
  a: number;
  b: number;
  x: number;
  y: number;
  /** From a to b. */
  normalX: number;
  normalY: number;
  /** Along the normal, N·s: that of the blow alone, without any steady load. */
  impulse: number;
  /** At which they closed, m/s. */
  speed: number;
  /** The instant, on the engine's clock. */
  time: number;
}

/** A joint, a spring or a link of a rope or a cloth that has broken, and the bodies that it held. */
interface Break {
  /** The table in which `index` finds it. A link of cloth goes by one of its nodes. */
  of: 'joints' | 'springs' | 'bodies';
  index: number;
  a: number;
  b: number;
  point: Vec2;
}

/** `engine.events`: what happened in the last step. Listening changes nothing of the motion. */
export class EventApi {
  constructor(private readonly state: State) {}

  listen(): void {
    this.state.isHeard = true;
  }

  /** There is a blow for each pair of shapes that struck. Ropes and cloth give none. */
  get blowCount(): number {
    return this.state.blows.count;
  }

  /** Returns whether it is no faster than what things gain in a step as they settle. */
  readBlow(index: number, into: Meeting): boolean {
    const { values } = this.state.blows;
    const at = index * BLOW.WIDTH;
    into.a = wholeOf(this.state, values[at + BLOW.a] | 0);
    into.b = wholeOf(this.state, values[at + BLOW.b] | 0);
    into.x = values[at + BLOW.x];
    into.y = values[at + BLOW.y];
    into.normalX = values[at + BLOW.normalX];
    into.normalY = values[at + BLOW.normalY];
    into.impulse = values[at + BLOW.impulse];
    into.speed = values[at + BLOW.speed];
    into.time = values[at + BLOW.time];
    return values[at + BLOW.isFaint] === 1;
  }

  /**
   * Gives a meeting that had no blow the point and the normal of its bodies' contact, if they have one. True if their
   * blow is yet to come.
   */
  locate(meeting: Meeting): boolean {
    const { state } = this;
    const { keys, values, count } = state.contacts;
    for (let contact = 0, key = 0; contact < count; contact++, key += KEY.WIDTH) {
      if (!(keys[key + KEY.flags] & FLAG.TOUCHING)) continue;
      const body = keys[key + KEY.bodyA];
      const a = wholeOf(state, body);
      if (a !== meeting.a && a !== meeting.b) continue;
      if (a + wholeOf(state, keys[key + KEY.bodyB]) !== meeting.a + meeting.b) continue;
      const at = contact * CONTACT.WIDTH;
      const normalX = values[at + CONTACT.normalX];
      const normalY = values[at + CONTACT.normalY];
      const out = values[at + CONTACT.tangentArmA];
      const arm = values[at + CONTACT.armA0];
      meeting.x = state.bodies.x[body] + out * normalX + arm * normalY;
      meeting.y = state.bodies.y[body] + out * normalY - arm * normalX;
      meeting.normalX = a === meeting.a ? normalX : -normalX;
      meeting.normalY = a === meeting.a ? normalY : -normalY;
      return !(keys[key + KEY.flags] & FLAG.SENSES) && this.areClosing(meeting);
    }
    return false;
  }

  /** Rigid bodies that touch, and would overlap by more than the slop within a step. */
  private areClosing({ a, b, x, y, normalX, normalY }: Meeting): boolean {
    const { bodies, settings } = this.state;
    if (bodies.role[a] !== ROLE.RIGID || bodies.role[b] !== ROLE.RIGID) return false;
    let speed = 0;
    for (let side = 1; side >= -1; side -= 2) {
      const body = side > 0 ? a : b;
      const arm = (x - bodies.x[body]) * normalY - (y - bodies.y[body]) * normalX;
      speed += side * (bodies.vx[body] * normalX + bodies.vy[body] * normalY + bodies.omega[body] * arm);
    }
    return speed * settings.timeStep > CONTACT_SLOP * Math.max(bodies.size[a], bodies.size[b]);
  }

  /** Along a contact's normal over the last step, blows and steady load alike, N·s. */
  impulseOf(contact: number): number {
    return this.state.contacts.values[contact * CONTACT.WIDTH + CONTACT.normalTotal];
  }

  get hasBreaks(): boolean {
    return this.state.breaks.count > 0;
  }

  /** What has broken or been cut since this was last asked. */
  takeBreaks(): Break[] {
    const { breaks } = this.state;
    const all = Array.from({ length: breaks.count }, (_, at) => this.describe(breaks.part[at], breaks.index[at]));
    breaks.count = 0;
    return all;
  }

  private describe(part: PART, index: number): Break {
    const { state } = this;
    const { links, joints, rows, springs, bodies } = state;
    if (part === PART.CLOTH_LINK) {
      const [a, b] = [links.a[index], links.b[index]];
      return { of: 'bodies', index: a, a, b, point: [bodies.x[a], bodies.y[a]] };
    }
    let at = part === PART.SPRING ? index : joints.firstRow[index];
    const last = at + joints.rowCount[index] - 1;
    while (part === PART.JOINT && rows.law[at] === LAW.TERM && at < last) at++;
    const { a, b, armAX, armAY, armBX, armBY } = part === PART.SPRING ? springs : rows;
    const ends = add(pointOf(state, a[at], [armAX[at], armAY[at]]), pointOf(state, b[at], [armBX[at], armBY[at]]));
    return { of: part === PART.SPRING ? 'springs' : 'joints', index, a: a[at], b: b[at], point: scale(ends, 0.5) };
  }
}
