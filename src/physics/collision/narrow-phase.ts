import { UNSET_FLOAT } from '../../math/unboxed';
import { CONTACT, FLAG, KEY, POINT } from '../contacts/table';
import { ADVANCE_TOLERANCE, GRAZE, MAX_ADVANCES, SAME_NORMAL } from '../tuning';
import { FORM } from '../world/shapes';
import type { State } from '../world/state';
import { collideHulls, collideLink } from '../../math/collide';
import { Manifold, PlacedHull, VERTEX } from '../../math/hull';

const { SHAPE_A, SHAPE_B, BODY_A, BODY_B, POINT_COUNT, KEY_WIDTH } = KEY;
const { NORMAL_X, NORMAL_Y, FRACTION, FIRST_POINT, CONTACT_WIDTH } = CONTACT;
const { TANGENT_ARM_A, TANGENT_ARM_B, TANGENT_MASS, TANGENT_IMPULSE, TANGENT_WARM, ROLLING_IMPULSE, ROLLING_WARM } =
  CONTACT;
const { ARM_A, ARM_B, BASE, MASS, IMPULSE, WARM, POINT_WIDTH } = POINT;
const { X, Y, NORMAL_X: FACE_X, NORMAL_Y: FACE_Y, VERTEX_WIDTH } = VERTEX;
const { LINK } = FORM;

/** Brings one contact's points up to date with the bodies' poses. */
export class NarrowPhase {
  /**
   * How far ahead to look, s. Shapes due to meet within it are collided where they will meet: a normal taken any earlier
   * would send an oblique bounce astray, or stop a body that was going to miss.
   */
  horizon = UNSET_FLOAT;
  /** Set between the two halves of a substep, when some of a rigid contact's impulse has been applied and not yet counted. */
  isMidSubstep = false;
  private readonly first = new PlacedHull();
  private readonly second = new PlacedHull();
  private readonly manifold = new Manifold();
  /** From A's centre of mass to where B's has been placed. */
  private offsetX = UNSET_FLOAT;
  private offsetY = UNSET_FLOAT;

  constructor(private readonly state: State) {}

  collide(contact: number): void {
    const { bodies, contacts } = this.state;
    const key = contact * KEY_WIDTH;
    const at = contact * CONTACT_WIDTH;
    const a = contacts.keys[key + BODY_A];
    const b = contacts.keys[key + BODY_B];
    const shapeB = contacts.keys[key + SHAPE_B];
    this.manifold.graze = GRAZE * contacts.size[contact];
    this.manifold.fraction = this.offsetX = this.offsetY = 0;
    this.place(contacts.keys[key + SHAPE_A], a, this.first);
    this.offsetX = bodies.x[b] - bodies.x[a];
    this.offsetY = bodies.y[b] - bodies.y[a];
    const isLink = this.state.shapes.form[shapeB] === LINK;
    if (isLink) {
      this.placeLink(shapeB, b);
      collideLink(this.first, this.second, this.manifold);
    } else {
      this.place(shapeB, b, this.second);
      collideHulls(this.first, this.second, this.manifold);
    }
    contacts.gap[contact] = this.manifold.gap;
    contacts.staleness[contact] = 0;
    if (this.horizon > 0 && this.manifold.gap > 0 && !isLink) this.advance(a, b);
    this.carryImpulses(contact);
    this.store(key, at);
  }

  private place(shape: number, body: number, hull: PlacedHull): void {
    const { bodies, shapes } = this.state;
    const local = this.state.vertices.values;
    const placed = hull.values;
    const c = bodies.cos[body];
    const s = bodies.sin[body];
    const first = shapes.firstVertex[shape] * VERTEX_WIDTH;
    hull.count = shapes.vertexCount[shape];
    hull.radius = shapes.radius[shape];
    for (let at = 0; at < hull.count * VERTEX_WIDTH; at += VERTEX_WIDTH) {
      const from = first + at;
      placed[at + X] = this.offsetX + c * local[from + X] - s * local[from + Y];
      placed[at + Y] = this.offsetY + s * local[from + X] + c * local[from + Y];
      placed[at + FACE_X] = c * local[from + FACE_X] - s * local[from + FACE_Y];
      placed[at + FACE_Y] = s * local[from + FACE_X] + c * local[from + FACE_Y];
    }
  }

  private placeLink(shape: number, node: number): void {
    const { bodies, shapes } = this.state;
    const placed = this.second.values;
    const dx = bodies.x[shapes.otherBody[shape]] - bodies.x[node];
    const dy = bodies.y[shapes.otherBody[shape]] - bodies.y[node];
    const length = Math.sqrt(dx * dx + dy * dy);
    this.second.count = 2;
    this.second.radius = shapes.radius[shape];
    placed[X] = this.offsetX;
    placed[Y] = this.offsetY;
    placed[FACE_X] = length > 0 ? dy / length : 0;
    placed[FACE_Y] = length > 0 ? -dx / length : 1;
    placed[VERTEX_WIDTH + X] = this.offsetX + dx;
    placed[VERTEX_WIDTH + Y] = this.offsetY + dy;
    placed[VERTEX_WIDTH + FACE_X] = -placed[FACE_X];
    placed[VERTEX_WIDTH + FACE_Y] = -placed[FACE_Y];
  }

  /** Conservative advancement: slide B up to the separating plane, find the next plane, and repeat. */
  private advance(a: number, b: number): void {
    const { manifold, second } = this;
    const vx = this.state.bodies.vx[b] - this.state.bodies.vx[a];
    const vy = this.state.bodies.vy[b] - this.state.bodies.vy[a];
    const gapNow = manifold.gap;
    let time = 0;
    for (let round = 0; round < MAX_ADVANCES; round++) {
      const closing = -(vx * manifold.normalX + vy * manifold.normalY);
      if (closing <= 0 || manifold.gap >= closing * (this.horizon - time)) break;
      const arrived = manifold.gap < (ADVANCE_TOLERANCE / GRAZE) * manifold.graze;
      if (arrived && manifold.count > 0) break;
      // Corner meets corner: go a little farther to learn whether they pass or strike.
      const more = Math.min(this.horizon - time, (arrived ? 2 * manifold.graze : manifold.gap) / closing);
      time += more;
      this.offsetX += vx * more;
      this.offsetY += vy * more;
      for (let at = 0; at < second.count * VERTEX_WIDTH; at += VERTEX_WIDTH) {
        second.values[at + X] += vx * more;
        second.values[at + Y] += vy * more;
      }
      collideHulls(this.first, second, manifold);
    }
    if (time === 0) return;
    // Refer the plane back to the present. B may start behind a plane that it only skims, which is no overlap.
    const shift = time * (vx * manifold.normalX + vy * manifold.normalY);
    for (let point = 0; point < manifold.count; point++) {
      const now = manifold.separation[point] - shift;
      manifold.separation[point] = now > 0 ? now : gapNow;
    }
  }

  /** Hands each old point's impulse to the nearer new point, so that the solver starts from last time's answer. */
  private carryImpulses(contact: number): void {
    const key = contact * KEY_WIDTH;
    const at = contact * CONTACT_WIDTH;
    const { keys, values } = this.state.contacts;
    const { count, normalX, normalY, x, y } = this.manifold;
    const oldCount = keys[key + POINT_COUNT];
    const first = at + FIRST_POINT;
    const second = first + POINT_WIDTH;
    if (
      oldCount === 0 ||
      count === 0 ||
      values[at + NORMAL_X] * normalX + values[at + NORMAL_Y] * normalY < SAME_NORMAL
    ) {
      if (this.isMidSubstep && !(keys[key + KEY.FLAGS] & (FLAG.ROPE | FLAG.CLOTH))) {
        const given = values[first + IMPULSE] - values[first + WARM] + values[second + IMPULSE] - values[second + WARM];
        this.state.contacts.normalTotal[contact] += given;
        this.state.contacts.tangentTotal[contact] += values[at + TANGENT_IMPULSE] - values[at + TANGENT_WARM];
      }
      values[first + IMPULSE] = values[first + WARM] = values[second + IMPULSE] = values[second + WARM] = 0;
      values[at + TANGENT_IMPULSE] =
        values[at + TANGENT_WARM] =
        values[at + ROLLING_IMPULSE] =
        values[at + ROLLING_WARM] =
          0;
      values[at + CONTACT.ALLOWED_OVERLAP] = 0;
      return;
    }
    if (oldCount === 1 && count === 1) return;
    const firstArm = x[0] * normalY - y[0] * normalX;
    const lastArm = x[count - 1] * normalY - y[count - 1] * normalX;
    const oldLastArm = values[(oldCount === 1 ? first : second) + ARM_A];
    const straight = Math.abs(values[first + ARM_A] - firstArm) + (oldCount === 1 ? 0 : Math.abs(oldLastArm - lastArm));
    const crossed = Math.abs(values[first + ARM_A] - lastArm) + (oldCount === 1 ? 0 : Math.abs(oldLastArm - firstArm));
    for (let field = 0; field < 2; field++) {
      const offset = field === 0 ? IMPULSE : WARM;
      const one = values[first + offset];
      const two = values[second + offset];
      values[first + offset] = count === 1 ? one + two : crossed < straight ? two : one;
      values[second + offset] = count === 1 ? 0 : crossed < straight ? one : two;
    }
  }

  private store(key: number, at: number): void {
    const { bodies, contacts } = this.state;
    const { values, keys } = contacts;
    const { count, normalX: nx, normalY: ny, x, y, separation, fraction } = this.manifold;
    keys[key + POINT_COUNT] = count;
    values[at + NORMAL_X] = nx;
    values[at + NORMAL_Y] = ny;
    if (count === 0) return;
    const a = keys[key + BODY_A];
    const b = keys[key + BODY_B];
    const inverseMass = bodies.inverseMass[a] + bodies.inverseMass[b];
    const inverseInertiaA = bodies.inverseInertia[a];
    const inverseInertiaB = bodies.inverseInertia[b];
    const apart = nx * (bodies.x[b] - bodies.x[a]) + ny * (bodies.y[b] - bodies.y[a]);
    for (let point = 0; point < count; point++) {
      const place = at + FIRST_POINT + point * POINT_WIDTH;
      const armA = x[point] * ny - y[point] * nx;
      const armB = (x[point] - this.offsetX) * ny - (y[point] - this.offsetY) * nx;
      values[place + ARM_A] = armA;
      values[place + ARM_B] = armB;
      values[place + BASE] = separation[point] - apart - armB * bodies.angle[b] + armA * bodies.angle[a];
      values[place + MASS] = 1 / (inverseMass + inverseInertiaA * armA * armA + inverseInertiaB * armB * armB);
    }
    // Both points lie on one tangent line, so one row of friction serves them. Each body's arm ends on its own surface.
    const deeper = count === 2 && separation[1] < separation[0] ? 1 : 0;
    const armA = x[deeper] * nx + y[deeper] * ny;
    const armB = armA + separation[deeper] - apart;
    values[at + TANGENT_ARM_A] = armA;
    values[at + TANGENT_ARM_B] = armB;
    values[at + TANGENT_MASS] = 1 / (inverseMass + inverseInertiaA * armA * armA + inverseInertiaB * armB * armB);
    values[at + FRACTION] = fraction;
  }
}
