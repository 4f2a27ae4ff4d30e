import type { Batch } from '../step/batch';
import { KEY } from '../contacts/table';
import { LANE_WINDOW } from '../tuning';
import type { State } from '../world/state';
import { List } from '../../math/table';
import type { PackedBodies } from './packed-bodies';

const { BODY_A, BODY_B, POINT_COUNT, KEY_WIDTH } = KEY;

/** For each dynamic body's slot: how many levels its contacts have used so far. */
const depths = new List();
/** For each level: how many contacts it has, and then its next free lane. */
const levels = new List();

/**
 * Deals contacts into pairs that can be solved at once. A contact goes one level above the last contact on either of its
 * dynamic bodies. So those of one level are independent, and level by level an iteration gives what it would in the table's order.
 */
export class Lanes {
  /** Two for each pair: a contact, or −1. */
  readonly contacts = new List();
  /** For each of the batch's rigid contacts: its lane, or −1. */
  readonly ofContact = new List();

  /** Also finds a slot for each body that the contacts touch. */
  deal(state: State, batch: Batch, bodies: PackedBodies): void {
    const { keys, count } = state.contacts;
    const { items, start, end } = batch.cached;
    const { dynamicCount } = bodies;
    depths.resize(dynamicCount);
    levels.resize(end - start);
    this.ofContact.resize(count);
    const depth = depths.items.fill(0, 0, dynamicCount);
    const next = levels.items;
    const lane = this.ofContact.items;
    for (let place = batch.fresh.start; place < batch.fresh.end; place++) lane[batch.fresh.items[place]] = -1;
    let levelCount = 0;
    let floor = 0;
    for (let place = start; place < end; place++) {
      const key = items[place] * KEY_WIDTH;
      if ((place - start) % LANE_WINDOW === 0) floor = levelCount;
      lane[items[place]] = -1;
      if (keys[key + POINT_COUNT] === 0) continue;
      const a = bodies.slotOf(keys[key + BODY_A]);
      const b = bodies.slotOf(keys[key + BODY_B]);
      const level = Math.max(floor, a < dynamicCount ? depth[a] : 0, b < dynamicCount ? depth[b] : 0);
      if (a < dynamicCount) depth[a] = level + 1;
      if (b < dynamicCount) depth[b] = level + 1;
      if (level === levelCount) next[levelCount++] = 0;
      next[level]++;
      lane[items[place]] = level;
    }

    let laneCount = 0;
    for (let level = 0; level < levelCount; level++) {
      const size = next[level];
      next[level] = laneCount;
      laneCount += size + (size & 1);
    }
    this.contacts.resize(laneCount);
    const contacts = this.contacts.items.fill(-1, 0, laneCount);
    for (let place = start; place < end; place++) {
      const contact = items[place];
      if (lane[contact] < 0) continue;
      lane[contact] = next[lane[contact]]++;
      contacts[lane[contact]] = contact;
    }
  }
}
