import { MOTION } from '../world/bodies';
import { FLAG, KEY } from '../contacts/table';
import { LAW } from '../joints/table';
import { FORM } from '../world/shapes';
import type { State } from '../world/state';
import { bytes, ints, List, Table } from '../../math/table';
import { UnionFind } from './union-find';

const { SHAPE_B, BODY_A, BODY_B, FLAGS, KEY_WIDTH } = KEY;
const { STATIC, DYNAMIC } = MOTION;
const { NEAR, ROPE, CLOTH } = FLAG;

class Membership extends Table {
  /** For each body: its island, or −1 if it is static, absent or asleep. */
  island = ints();
  rootAwake = bytes();
}

/** The bodies that can act on each other within the coming step. Static bodies join nothing; one waking body wakes all. */
export class Islands {
  count = 0;
  /** What is awake, in the order of its table. */
  readonly bodies = new List();
  readonly contacts = new List();
  readonly rows = new List();
  readonly springs = new List();
  /** The island of each of `contacts`. */
  readonly ofContacts = new List();
  private readonly membership = new Membership();
  private readonly sets = new UnionFind();

  constructor(private readonly state: State) {}

  ofBody(body: number): number {
    return this.membership.island[body];
  }

  /** Of whichever body is not static. */
  ofPair(a: number, b: number): number {
    return Math.max(this.membership.island[a], this.membership.island[b]);
  }

  ofRow(row: number): number {
    const { a, b, term } = this.state.rows;
    return Math.max(this.ofPair(a[row], b[row]), term[row] < 0 ? -1 : this.ofPair(a[term[row]], b[term[row]]));
  }

  ofCloth(cloth: number): number {
    const { firstNode, columns, rows } = this.state.cloths;
    for (let node = firstNode[cloth]; node < firstNode[cloth] + columns[cloth] * rows[cloth]; node++) {
      if (this.state.bodies.motion[node] === DYNAMIC) return this.ofBody(node);
    }
    return -1;
  }

  find(): void {
    const { state } = this;
    this.sets.reset(state.bodies.count);
    this.joinContacts();
    this.joinConnectors();
    this.joinCloths();
    this.joinCoupled();
    this.number();
    this.keepAwakeContacts();
    let kept = 0;
    for (let place = 0; place < this.rows.count; place++) {
      if (this.ofRow(this.rows.items[place]) >= 0) this.rows.items[kept++] = this.rows.items[place];
    }
    this.rows.count = kept;
    kept = 0;
    for (let place = 0; place < this.springs.count; place++) {
      const spring = this.springs.items[place];
      if (this.ofPair(state.springs.a[spring], state.springs.b[spring]) >= 0) this.springs.items[kept++] = spring;
    }
    this.springs.count = kept;
  }

  /** Returns one of the two that is not static, if there is one. */
  private join(a: number, b: number): number {
    const { motion } = this.state.bodies;
    if (motion[a] === STATIC) return b;
    if (motion[b] !== STATIC) this.sets.join(a, b);
    return a;
  }

  private joinContacts(): void {
    const { keys, count } = this.state.contacts;
    const { form, otherBody } = this.state.shapes;
    const { motion } = this.state.bodies;
    const { sets } = this;
    this.contacts.resize(count);
    const { items } = this.contacts;
    let near = 0;
    for (let contact = 0, key = 0; contact < count; contact++, key += KEY_WIDTH) {
      const flags = keys[key + FLAGS];
      if (!(flags & NEAR)) continue;
      items[near++] = contact;
      const a = keys[key + BODY_A];
      const b = keys[key + BODY_B];
      if (motion[a] !== STATIC && motion[b] !== STATIC) sets.join(a, b);
      if (flags & (ROPE | CLOTH) && form[keys[key + SHAPE_B]] === FORM.LINK)
        this.join(b, otherBody[keys[key + SHAPE_B]]);
    }
    this.contacts.count = near;
  }

  private keepAwakeContacts(): void {
    const { keys } = this.state.contacts;
    const { island } = this.membership;
    const { items, count } = this.contacts;
    this.ofContacts.resize(count);
    const islandOf = this.ofContacts.items;
    let kept = 0;
    for (let place = 0; place < count; place++) {
      const key = items[place] * KEY_WIDTH;
      const own = Math.max(island[keys[key + BODY_A]], island[keys[key + BODY_B]]);
      if (own < 0) continue;
      islandOf[kept] = own;
      items[kept++] = items[place];
    }
    this.contacts.count = this.ofContacts.count = kept;
  }

  private joinConnectors(): void {
    const { rows, joints, springs } = this.state;
    const { present } = this.state.bodies;
    this.rows.count = this.springs.count = 0;
    for (let row = 0; row < rows.count; row++) {
      const term = rows.term[row] < 0 ? row : rows.term[row];
      if (rows.law[row] === LAW.TERM) continue;
      if (
        !joints.intact[rows.joint[row]] ||
        !(present[rows.a[row]] & present[rows.b[row]] & present[rows.a[term]] & present[rows.b[term]])
      ) {
        rows.force[row] = 0;
        continue;
      }
      this.rows.push(row);
      this.join(this.join(rows.a[row], rows.b[row]), this.join(rows.a[term], rows.b[term]));
    }
    for (let spring = 0; spring < springs.count; spring++) {
      if (!springs.intact[spring] || !present[springs.a[spring]] || !present[springs.b[spring]]) continue;
      this.springs.push(spring);
      this.join(springs.a[spring], springs.b[spring]);
    }
  }

  private joinCloths(): void {
    const { firstNode, columns, rows, count } = this.state.cloths;
    for (let cloth = 0; cloth < count; cloth++) {
      let held = firstNode[cloth];
      for (let node = held + 1; node < firstNode[cloth] + columns[cloth] * rows[cloth]; node++)
        held = this.join(held, node);
    }
  }

  private joinCoupled(): void {
    const { generators, bodies } = this.state;
    for (let index = 0; index < generators.length; index++) {
      if (!generators[index].couples) continue;
      for (let body = 0, first = -1; body < bodies.count; body++) {
        if (!bodies.present[body] || bodies.motion[body] === STATIC || !generators[index].actsOn(body)) continue;
        first = first < 0 ? body : this.join(first, body);
      }
    }
  }

  private number(): void {
    const { present, motion, asleep, stillSteps, count } = this.state.bodies;
    this.membership.resize(count);
    const { island, rootAwake } = this.membership;
    rootAwake.fill(0, 0, count);
    for (let body = 0; body < count; body++) if (present[body] && !asleep[body]) rootAwake[this.sets.find(body)] = 1;
    this.count = this.bodies.count = 0;
    for (let body = 0; body < count; body++) {
      const root = this.sets.find(body);
      island[body] = -1;
      if (!present[body] || motion[body] === STATIC || !rootAwake[root]) continue;
      island[body] = root === body ? this.count++ : island[root];
      if (asleep[body]) asleep[body] = stillSteps[body] = 0;
      this.bodies.push(body);
    }
  }
}
