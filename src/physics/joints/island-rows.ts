import { CONTACT, FLAG, KEY, POINT } from '../contacts/table';
import type { Batch } from '../step/batch';
import { turnPose } from '../world/bodies';
import { FORM } from '../world/shapes';
import type { State } from '../world/state';
import { List } from '../../math/table';
import { Equations, SLOTS } from './equations';
import { Factor } from './factor';
import { isElastic, isRigid, LAW, STATE } from './table';

const { FREE, LOWER } = STATE;
const { MOTOR, CONTACT: PRESS, FRICTION } = LAW;
const NORMAL_IMPULSE = CONTACT.FIRST_POINT + POINT.IMPULSE;

/** One island's joint rows and rope contacts, gathered as equations. Every way of solving them works on this. */
export class IslandRows {
  readonly equations = new Equations();
  /** The bodies in its rows that can move. */
  readonly movers = new List();
  readonly factor: Factor;
  /** The island's own rows; the implicit step adds more after them. */
  count = 0;
  breakable = false;
  /** Whether a motor or a kinematic body can put energy in. */
  isDriven = false;
  /** Whether any row has an error for position projection to remove. */
  isStrained = false;
  private layoutChanged = false;

  constructor(
    readonly state: State,
    readonly batch: Batch,
  ) {
    this.factor = new Factor(this.equations, state.bodies);
  }

  /** Sets the scratch poses to where the velocities would take the movers in a substep. */
  predictPoses(): void {
    const { bodies, scratch } = this.state;
    const { h } = this.batch;
    for (let place = 0; place < this.movers.count; place++) {
      const body = this.movers.items[place];
      scratch.x[body] = bodies.x[body] + h * bodies.vx[body];
      scratch.y[body] = bodies.y[body] + h * bodies.vy[body];
      if (bodies.inertia[body] > 0) turnPose(bodies, scratch, body, h * bodies.omega[body]);
    }
  }

  /** Takes on the batch's rows. Returns whether they join other bodies than last time, and so were analysed again. */
  protected gather(): boolean {
    const { state, batch, equations } = this;
    const { rows } = state;
    this.count = equations.effort = 0;
    this.layoutChanged = this.isDriven = this.isStrained = this.breakable = equations.bounded = false;
    let jointCount = 0;
    for (let place = batch.rows.start; place < batch.rows.end; place++) {
      const row = batch.rows.items[place];
      const index = this.addEquation(row, rows.law[row], rows.term[row] < 0 ? 2 : 4);
      equations.state[index] = rows.state[row];
      this.fillSlot(index, 0, rows.a[row]);
      this.fillSlot(index, 1, rows.b[row]);
      if (rows.term[row] >= 0) {
        this.fillSlot(index, 2, rows.a[rows.term[row]]);
        this.fillSlot(index, 3, rows.b[rows.term[row]]);
      }
      if (state.joints.breakForce[rows.joint[row]] < Infinity) this.breakable = equations.bounded = true;
      if (rows.error[row] !== 0) this.isStrained = true;
      const isNewJoint = place === batch.rows.start || rows.joint[row] !== rows.joint[batch.rows.items[place - 1]];
      if (isNewJoint && rows.law[row] !== MOTOR) jointCount++;
      if (rows.law[row] === MOTOR) this.isDriven = true;
    }
    for (let place = batch.ropeContacts.start; place < batch.ropeContacts.end; place++)
      this.addContact(batch.ropeContacts.items[place]);
    const isNewLayout = this.layoutChanged || this.count !== this.factor.count;
    if (isNewLayout) this.factor.analyse(this.count);
    this.movers.count = 0;
    for (let place = batch.bodies.start; place < batch.bodies.end; place++) this.addMover(batch.bodies.items[place]);
    for (let place = batch.kinematic.start; place < batch.kinematic.end; place++)
      this.addMover(batch.kinematic.items[place]);
    equations.looped = jointCount > this.movers.count;
    return isNewLayout;
  }

  private addEquation(source: number, law: number, slotCount: number): number {
    const { equations } = this;
    const index = this.count++;
    if (index >= equations.count) equations.resize(index + 1);
    if (
      equations.slotCount[index] !== slotCount ||
      equations.source[index] !== source ||
      equations.law[index] !== law
    ) {
      this.layoutChanged = true;
    }
    equations.source[index] = source;
    equations.law[index] = law;
    equations.slotCount[index] = slotCount;
    equations.curved[index] = isRigid(law) || isElastic(law) ? 1 : 0;
    if (law !== LAW.EQUAL) equations.bounded = true;
    return index;
  }

  /** Also gives the body a scratch pose, which for one that does not move is never set again. */
  private fillSlot(index: number, slot: number, body: number): void {
    const { bodies, scratch } = this.state;
    if (this.equations.body[index * SLOTS + slot] !== body) this.layoutChanged = true;
    this.equations.body[index * SLOTS + slot] = body;
    scratch.x[body] = bodies.x[body];
    scratch.y[body] = bodies.y[body];
    scratch.angle[body] = bodies.angle[body];
    scratch.cos[body] = bodies.cos[body];
    scratch.sin[body] = bodies.sin[body];
    scratch.jointed[body] = 1;
  }

  private addMover(body: number): void {
    const { jointed } = this.state.scratch;
    if (jointed[body]) this.movers.push(body);
    if (jointed[body] && this.state.bodies.inverseMass[body] === 0) this.isDriven = true;
    jointed[body] = 0;
  }

  private addContact(contact: number): void {
    const { keys, values } = this.state.contacts;
    this.addContactRow(contact, PRESS);
    // A contact gets its friction from the step after it first presses, which keeps those that are only near cheap.
    const isTouching = keys[contact * KEY.KEY_WIDTH + KEY.FLAGS] & FLAG.TOUCHING;
    if (isTouching && values[contact * CONTACT.CONTACT_WIDTH + CONTACT.FRICTION] > 0)
      this.addContactRow(contact, FRICTION);
  }

  private addContactRow(contact: number, law: number): void {
    const { shapes, contacts } = this.state;
    const key = contact * KEY.KEY_WIDTH;
    const shape = contacts.keys[key + KEY.SHAPE_B];
    const isLink = shapes.form[shape] === FORM.LINK;
    const index = this.addEquation(contact, law, isLink ? 3 : 2);
    const isSlack = law === PRESS && contacts.values[contact * CONTACT.CONTACT_WIDTH + NORMAL_IMPULSE] === 0;
    this.equations.state[index] = isSlack ? LOWER : FREE;
    this.fillSlot(index, 0, contacts.keys[key + KEY.BODY_A]);
    this.fillSlot(index, 1, contacts.keys[key + KEY.BODY_B]);
    if (isLink) this.fillSlot(index, 2, shapes.otherBody[shape]);
  }
}
