import {
  FAST_TRAVEL,
  MAX_KNOCK_ROUNDS,
  MAX_KNOCKED_BODIES,
  MAX_ROAMING_BODIES,
  NEAR_MARGIN,
  REUSE_DISTANCE,
} from '../tuning';
import { MOTION } from '../world/bodies';
import { CONTACT, FLAG, KEY, POINT } from '../contacts/table';
import { boxesOverlap, FORM } from '../world/shapes';
import type { State } from '../world/state';
import { List } from '../../math/table';
import { BroadPhase } from './broad-phase';
import type { NarrowPhase } from './narrow-phase';

const { SHAPE_A, SHAPE_B, BODY_A, BODY_B, FLAGS, POINT_COUNT, KEY_WIDTH } = KEY;
const { RESTITUTION, FIRST_POINT, CONTACT_WIDTH } = CONTACT;
const { NEAR, FAST, SENSES, ROPE, CLOTH, TOUCHING, TOUCHED_BEFORE, SLIDING } = FLAG;
const { STATIC, DYNAMIC } = MOTION;
const { LINK, HULL } = FORM;

/** Finds which shapes could touch in the coming step, and gives those a manifold. */
export class Proximity {
  readonly broadPhase: BroadPhase;
  /** Bodies that may be knocked farther than their own speed would take them. */
  private readonly struck = new List();

  constructor(
    private readonly state: State,
    private readonly narrowPhase: NarrowPhase,
  ) {
    this.broadPhase = new BroadPhase(state);
  }

  update(): void {
    const { broadPhase, struck } = this;
    const { bodies } = this.state;
    const hasHulls = this.predictTravel();
    if (!hasHulls) return;
    broadPhase.begin();
    for (let body = 0; body < bodies.count; body++) {
      if (bodies.moved[body] === Infinity) bodies.placed[body] = 1;
      if (bodies.present[body] && (!bodies.asleep[body] || bodies.moved[body] > 0)) broadPhase.fit(body);
    }
    this.review(broadPhase.findPairs(), true);
    bodies.moved.fill(0, 0, bodies.count);

    // A body that is struck hard needs contacts with whatever lies behind it, or it would be driven through a wall.
    for (let round = 0, followed = 0; round < MAX_KNOCK_ROUNDS && struck.count > 0; round++) {
      followed += struck.count;
      if (followed > MAX_KNOCKED_BODIES) break;
      broadPhase.begin();
      for (let place = 0; place < struck.count; place++) broadPhase.fit(struck.items[place]);
      this.review(broadPhase.findPairs(), false);
    }
  }

  /** Returns whether there is any rigid shape, without which nothing collides. */
  private predictTravel(): boolean {
    const { bodies, scratch, shapes, settings } = this.state;
    const { vx, vy, ax, ay, omega, swing, size, asleep, firstShape } = bodies;
    const dt = settings.timeStep;
    let hasHulls = false;
    let movingHulls = 0;
    for (let body = 0; body < bodies.count; body++) {
      if (firstShape[body] < 0 || shapes.form[firstShape[body]] !== HULL) continue;
      hasHulls = true;
      if (!asleep[body]) movingHulls++;
    }
    if (!hasHulls) return false;
    for (let body = 0; body < bodies.count; body++) {
      if (asleep[body]) {
        scratch.travel[body] = scratch.roams[body] = 0;
        continue;
      }
      const speed = Math.sqrt(vx[body] * vx[body] + vy[body] * vy[body]);
      const acceleration = Math.abs(ax[body]) + Math.abs(ay[body]);
      scratch.travel[body] =
        speed * dt + (acceleration * dt * dt) / 2 + swing[body] * Math.min(2, Math.abs(omega[body]) * dt);
      scratch.roams[body] = movingHulls <= MAX_ROAMING_BODIES || speed * dt > 2 * size[body] ? 1 : 0;
    }
    return true;
  }

  private review(boxesChanged: boolean, isFirstRound: boolean): void {
    const { broadPhase, narrowPhase } = this;
    const { contacts, shapes, settings } = this.state;
    const { keys, size, gap, staleness } = contacts;
    const { vx, vy, omega, swing, moved, asleep } = this.state.bodies;
    const { travel } = this.state.scratch;
    const dt = settings.timeStep;
    this.struck.count = 0;
    for (let contact = 0; contact < contacts.count; contact++) {
      const key = contact * KEY_WIDTH;
      const shapeA = keys[key + SHAPE_A];
      const shapeB = keys[key + SHAPE_B];
      const changed = boxesChanged && (broadPhase.hasChanged(shapeA) || broadPhase.hasChanged(shapeB));
      if (changed && !boxesOverlap(shapes.box, shapeA, shapes.box, shapeB)) {
        contacts.remove(contact--);
        continue;
      }
      const a = keys[key + BODY_A];
      const b = keys[key + BODY_B];
      let flags = keys[key + FLAGS];
      if (isFirstRound) flags = flags & TOUCHING ? flags | TOUCHED_BEFORE : flags & ~TOUCHED_BEFORE;
      const otherNode = flags & (ROPE | CLOTH) && shapes.form[shapeB] === LINK ? shapes.otherBody[shapeB] : b;
      const shift = moved[a] + (otherNode === b ? moved[b] : Math.max(moved[b], moved[otherNode]));
      if (asleep[a] && asleep[b] && asleep[otherNode] && shift + travel[a] + travel[b] === 0 && !changed) {
        keys[key + FLAGS] = flags;
        continue;
      }
      staleness[contact] += shift;

      let farthest = travel[a] > travel[b] ? travel[a] : travel[b];
      if (travel[otherNode] > farthest) farthest = travel[otherNode];
      const dvx = vx[b] - vx[a];
      const dvy = vy[b] - vy[a];
      const turning = Math.abs(omega[a]) * swing[a] + Math.abs(omega[b]) * swing[b];
      const relative = (Math.sqrt(dvx * dvx + dvy * dvy) + turning) * dt;
      // Either may be stopped short while the other carries on.
      const reach = (relative > farthest ? relative : farthest) + NEAR_MARGIN * size[contact];
      const inReach = gap[contact] - staleness[contact] < reach;
      if (inReach && (flags & SENSES || staleness[contact] > REUSE_DISTANCE * size[contact])) {
        narrowPhase.horizon = flags & SENSES ? dt : 0;
        narrowPhase.collide(contact);
      }
      flags &= ~(NEAR | FAST);
      if (flags & SENSES) flags = inReach && this.meets(contact) ? flags | TOUCHING : flags & ~TOUCHING;
      else if (inReach && gap[contact] < reach) {
        flags |= relative > FAST_TRAVEL * size[contact] ? NEAR | FAST : NEAR;
        if (farthest > FAST_TRAVEL * size[contact] && !(flags & (ROPE | CLOTH))) this.knockOn(contact, a, b);
      } else {
        flags &= ~(TOUCHING | SLIDING);
        this.dropManifold(contact);
      }
      keys[key + FLAGS] = flags;
    }
  }

  /** The next time that the shapes are near, it must be made afresh. */
  private dropManifold(contact: number): void {
    const { keys, size, staleness, normalTotal, tangentTotal } = this.state.contacts;
    keys[contact * KEY_WIDTH + POINT_COUNT] = normalTotal[contact] = tangentTotal[contact] = 0;
    staleness[contact] = Math.max(staleness[contact], 2 * REUSE_DISTANCE * size[contact]);
  }

  /** Whether a sensor's shapes overlap now, or will within the step. */
  private meets(contact: number): boolean {
    const key = contact * KEY_WIDTH;
    const at = contact * CONTACT_WIDTH;
    const { bodies, contacts, settings } = this.state;
    const { keys, values } = contacts;
    if (contacts.gap[contact] <= 0 && keys[key + POINT_COUNT] > 0) return true;
    const a = keys[key + BODY_A];
    const b = keys[key + BODY_B];
    const dx = bodies.x[b] - bodies.x[a] + (bodies.vx[b] - bodies.vx[a]) * settings.timeStep;
    const dy = bodies.y[b] - bodies.y[a] + (bodies.vy[b] - bodies.vy[a]) * settings.timeStep;
    const apart = values[at + CONTACT.NORMAL_X] * dx + values[at + CONTACT.NORMAL_Y] * dy;
    for (let point = 0; point < keys[key + POINT_COUNT]; point++) {
      const place = at + FIRST_POINT + point * POINT.POINT_WIDTH;
      const turned = values[place + POINT.ARM_B] * bodies.angle[b] - values[place + POINT.ARM_A] * bodies.angle[a];
      if (values[place + POINT.BASE] + apart + turned < 0) return true;
    }
    return false;
  }

  /** Lets the slower body go as far as the faster could send it: 1 + e times its own speed if it is much the heavier. */
  private knockOn(contact: number, a: number, b: number): void {
    const { bodies, scratch, contacts } = this.state;
    const { travel } = scratch;
    const slower = travel[a] < travel[b] ? a : b;
    const faster = a + b - slower;
    if (bodies.motion[slower] !== DYNAMIC || bodies.motion[faster] === STATIC) return;
    const share = bodies.inverseMass[slower] / (bodies.inverseMass[slower] + bodies.inverseMass[faster]);
    const knocked = travel[faster] * share * (1 + contacts.values[contact * CONTACT_WIDTH + RESTITUTION]);
    if (knocked < travel[slower] + FAST_TRAVEL * bodies.size[slower]) return;
    travel[slower] = knocked;
    scratch.roams[slower] = 1;
    this.struck.push(slower);
  }
}
