import type { Batch, Buckets } from '../step/batch';
import { CONTACT, FLAG, KEY, POINT } from '../contacts/table';
import { CACHED_PUSH_OUT } from '../tuning';
import { GROUND } from '../world/create';
import type { State } from '../world/state';
import { Lanes } from './lanes';
import * as layout from './layout';
import type { Kernels } from './load';
import { PackedBodies } from './packed-bodies';

const { BODY_WIDTH, MOTION_WIDTH } = layout;
const { ENDS, POINT_COUNTS, NORMAL_X, NORMAL_Y, FRICTION, SURFACE_SPEED, RESTITUTION, SIZE, FIRST_POINT, PAIR_WIDTH } =
  layout;
const { TANGENT_ARM_A, TANGENT_ARM_B, TANGENT_MASS, TANGENT_IMPULSE, TANGENT_WARM, NORMAL_TOTAL, TANGENT_TOTAL } =
  layout;
const { ARM_A, ARM_B, BASE, MASS, IMPULSE, WARM, POINT_WIDTH } = layout;
const { BODY_A, BODY_B, FLAGS, POINT_COUNT, KEY_WIDTH } = KEY;
const { CONTACT_WIDTH } = CONTACT;
const FIRST = CONTACT.FIRST_POINT;
const SECOND = FIRST + POINT.POINT_WIDTH;

/** A batch's cached contacts in the kernels' memory, for one step. */
export class PackedContacts {
  private readonly lanes = new Lanes();
  private readonly bodies: PackedBodies;
  private kernels!: Kernels;
  private pairCount = 0;
  /** Where the bodies' motions, the pairs and their second points start, in floats. */
  private motions = 0;
  private pairs = 0;
  private seconds = 0;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
  ) {
    this.bodies = new PackedBodies(state, batch);
  }

  /** Returns false if there is nothing to pack, or no kernels. */
  pack(): boolean {
    const { state, batch, lanes, bodies } = this;
    const { kernels } = state;
    if (!kernels || batch.cached.isEmpty) return false;
    bodies.begin();
    lanes.deal(state, batch, bodies);
    this.kernels = kernels;
    this.pairCount = lanes.contacts.count >> 1;
    // Empty lanes need it.
    bodies.slotOf(GROUND);
    this.motions = BODY_WIDTH * bodies.bodies.count;
    this.pairs = this.motions + MOTION_WIDTH * bodies.dynamicCount;
    this.seconds = this.pairs + this.pairCount * PAIR_WIDTH;
    if (!kernels.reserve(this.seconds + this.pairCount * POINT_WIDTH)) return false;
    bodies.sendMasses(kernels.floats);
    this.fillLanes();
    return true;
  }

  warmStart(addToTotals: boolean): void {
    this.bodies.send(this.kernels.floats, false);
    this.runWarmStart(addToTotals);
    this.bodies.receiveVelocities(this.kernels.floats);
  }

  solve(relax: boolean): void {
    this.bodies.send(this.kernels.floats, true);
    this.runSolve(relax);
    this.bodies.receiveVelocities(this.kernels.floats);
  }

  /** All the substeps of a batch in which nothing else acts but constant forces. */
  advance(): void {
    const { bodies, batch, motions } = this;
    const { run, floats } = this.kernels;
    bodies.send(floats, true);
    bodies.sendMotions(floats, motions);
    for (let substep = 0; substep < batch.substeps; substep++) {
      run.kickFirst(8 * motions, bodies.dynamicCount);
      this.runWarmStart(substep > 0);
      run.noteWarm(8 * motions, bodies.dynamicCount);
      this.runSolve(false);
      run.driftAndKick(8 * motions, bodies.dynamicCount, batch.h);
      this.runSolve(true);
    }
    bodies.receiveVelocities(floats);
    bodies.receivePoses(floats, motions);
  }

  /** Writes back what the kernels change, for those of the contacts that are packed. `closes` does as `closeTotals`. */
  publish({ items, start, end }: Buckets, closes: boolean): void {
    const { keys, values, normalTotal, tangentTotal } = this.state.contacts;
    const { floats } = this.kernels;
    const laneOf = this.lanes.ofContact.items;
    for (let place = start; place < end; place++) {
      const contact = items[place];
      const lane = laneOf[contact];
      if (lane < 0) continue;
      const at = contact * CONTACT_WIDTH;
      const from = this.pairs + (lane >> 1) * PAIR_WIDTH + (lane & 1);
      const tangent = (values[at + CONTACT.TANGENT_IMPULSE] = floats[from + TANGENT_IMPULSE]);
      let normal = (values[at + FIRST + POINT.IMPULSE] = floats[from + FIRST_POINT + IMPULSE]);
      values[at + CONTACT.TANGENT_WARM] = floats[from + TANGENT_WARM];
      values[at + FIRST + POINT.WARM] = floats[from + FIRST_POINT + WARM];
      if (keys[contact * KEY_WIDTH + POINT_COUNT] === 2) {
        const second = this.seconds + (lane >> 1) * POINT_WIDTH + (lane & 1);
        normal += values[at + SECOND + POINT.IMPULSE] = floats[second + IMPULSE];
        values[at + SECOND + POINT.WARM] = floats[second + WARM];
      }
      normalTotal[contact] = floats[from + NORMAL_TOTAL] + (closes ? normal : 0);
      tangentTotal[contact] = floats[from + TANGENT_TOTAL] + (closes ? tangent : 0);
    }
  }

  refresh({ items, start, end }: Buckets): void {
    const laneOf = this.lanes.ofContact.items;
    for (let place = start; place < end; place++) {
      const lane = laneOf[items[place]];
      if (lane >= 0) this.packChangeable(items[place], this.pairs + (lane >> 1) * PAIR_WIDTH + (lane & 1));
    }
  }

  private runWarmStart(addToTotals: boolean): void {
    this.kernels.run.warmStart(8 * this.pairs, 8 * this.seconds, this.pairCount, addToTotals ? 1 : 0);
  }

  private runSolve(relax: boolean): void {
    const { pairs, seconds, pairCount } = this;
    const pushOut = CACHED_PUSH_OUT / this.state.settings.timeStep;
    this.kernels.run.solveContacts(8 * pairs, 8 * seconds, pairCount, relax ? 1 : 0, 1 / this.batch.h, pushOut);
  }

  /** In the table's order, which the processor can read ahead in. */
  private fillLanes(): void {
    const { keys, values, size } = this.state.contacts;
    const { floats, integers } = this.kernels;
    const { items, start, end } = this.batch.cached;
    const laneOf = this.lanes.ofContact.items;
    const slotOf = this.bodies.slots.items;
    const contactIn = this.lanes.contacts.items;
    for (let place = start; place < end; place++) {
      const contact = items[place];
      const lane = laneOf[contact];
      if (lane < 0) continue;
      const pair = this.pairs + (lane >> 1) * PAIR_WIDTH;
      const side = lane & 1;
      const to = pair + side;
      const key = contact * KEY_WIDTH;
      const at = contact * CONTACT_WIDTH;
      integers[2 * (pair + ENDS) + side] = 8 * BODY_WIDTH * slotOf[keys[key + BODY_A]];
      integers[2 * (pair + ENDS) + 2 + side] = 8 * BODY_WIDTH * slotOf[keys[key + BODY_B]];
      integers[2 * (pair + POINT_COUNTS) + side] = keys[key + POINT_COUNT];
      floats[to + NORMAL_X] = values[at + CONTACT.NORMAL_X];
      floats[to + NORMAL_Y] = values[at + CONTACT.NORMAL_Y];
      floats[to + SURFACE_SPEED] = values[at + CONTACT.SURFACE_SPEED];
      floats[to + RESTITUTION] = values[at + CONTACT.RESTITUTION];
      floats[to + SIZE] = size[contact];
      floats[to + TANGENT_ARM_A] = values[at + CONTACT.TANGENT_ARM_A];
      floats[to + TANGENT_ARM_B] = values[at + CONTACT.TANGENT_ARM_B];
      floats[to + TANGENT_MASS] = values[at + CONTACT.TANGENT_MASS];
      floats[to + TANGENT_IMPULSE] = values[at + CONTACT.TANGENT_IMPULSE];
      this.packChangeable(contact, to);
      this.packPoint(at + FIRST, to + FIRST_POINT);
      const partner = contactIn[lane ^ 1];
      if (partner < 0) this.emptyLane(pair);
      if (keys[key + POINT_COUNT] < 2) continue;
      const second = this.seconds + (lane >> 1) * POINT_WIDTH + side;
      this.packPoint(at + SECOND, second);
      if (partner >= 0 && keys[partner * KEY_WIDTH + POINT_COUNT] === 2) continue;
      // A point of no mass does nothing.
      for (let field = 0; field < POINT_WIDTH; field += 2) floats[(second ^ 1) + field] = 0;
    }
  }

  /** Fills a pair's second lane with a contact of no mass between the world and itself. */
  private emptyLane(pair: number): void {
    const { floats, integers } = this.kernels;
    integers[2 * (pair + ENDS) + 1] = integers[2 * (pair + ENDS) + 3] = 8 * BODY_WIDTH * this.bodies.slotOf(GROUND);
    integers[2 * (pair + POINT_COUNTS) + 1] = 0;
    for (let field = NORMAL_X; field < PAIR_WIDTH; field += 2) floats[pair + 1 + field] = 0;
  }

  /** What impacts and sliding can change within a step. */
  private packChangeable(contact: number, to: number): void {
    const { keys, values, normalTotal, tangentTotal } = this.state.contacts;
    const { floats } = this.kernels;
    const at = contact * CONTACT_WIDTH;
    const isSliding = keys[contact * KEY_WIDTH + FLAGS] & FLAG.SLIDING;
    floats[to + FRICTION] = values[at + (isSliding ? CONTACT.FRICTION : CONTACT.STATIC_FRICTION)];
    floats[to + NORMAL_TOTAL] = normalTotal[contact];
    floats[to + TANGENT_TOTAL] = tangentTotal[contact];
  }

  private packPoint(from: number, to: number): void {
    const { values } = this.state.contacts;
    const { floats } = this.kernels;
    floats[to + ARM_A] = values[from + POINT.ARM_A];
    floats[to + ARM_B] = values[from + POINT.ARM_B];
    floats[to + BASE] = values[from + POINT.BASE];
    floats[to + MASS] = values[from + POINT.MASS];
    floats[to + IMPULSE] = values[from + POINT.IMPULSE];
  }
}
