import { FLAG, KEY } from '../contacts/table';
import { SLIGHT_OVERLAP, SLOW_FORCE } from '../tuning';
import type { Islands } from './islands';
import { type Requirements, TRAIT } from './requirements';
import type { State } from '../world/state';
import { bytes, floats, Table } from '../../math/table';

/** For each island. */
class Watch extends Table {
  isDepenetrating = bytes();
  overlap = floats();
}

/**
 * Follows islands whose bodies were put down inside each other, until they have come apart. Contacts are springs, so such
 * an island starts with energy that nobody gave it. The solver's iterations take that away from a few bodies, but not from a long row,
 * whose every contact adds to the speed of its ends.
 */
export class Depenetration {
  private readonly watch = new Watch();

  constructor(
    private readonly state: State,
    private readonly islands: Islands,
    private readonly requirements: Requirements,
  ) {}

  includes(island: number): boolean {
    return this.watch.isDepenetrating[island] === 1;
  }

  /** Call it before the step. Returns whether any island is depenetrating. */
  find(): boolean {
    const { islands, watch } = this;
    const { placed } = this.state.bodies;
    const { items, count } = islands.bodies;
    watch.resize(islands.count);
    const isDepenetrating = watch.isDepenetrating.fill(0, 0, islands.count);
    let anyPlaced = false;
    for (let place = 0; place < count; place++) {
      if (!placed[items[place]]) continue;
      isDepenetrating[islands.ofBody(items[place])] = 1;
      anyPlaced = true;
    }
    if (!anyPlaced) return false;

    this.addOverlaps();
    let any = false;
    for (let island = 0; island < islands.count; island++) {
      if (watch.overlap[island] > SLIGHT_OVERLAP && this.hasKnownWork(island)) any = true;
      else isDepenetrating[island] = 0;
    }
    for (let place = 0; place < count; place++) placed[items[place]] = isDepenetrating[islands.ofBody(items[place])];
    return any;
  }

  /** Cloth, elastic ropes, sprung joints and stiff springs give back energy that cannot be told from that of an overlap. */
  private hasKnownWork(island: number): boolean {
    const { traits, forceRate } = this.requirements;
    const dt = this.state.settings.timeStep;
    return !(traits[island] & (TRAIT.CLOTH | TRAIT.ELASTIC)) && forceRate[island] * dt * dt < SLOW_FORCE;
  }

  private addOverlaps(): void {
    const { islands } = this;
    const { isDepenetrating, overlap } = this.watch;
    const { keys, gap, size } = this.state.contacts;
    overlap.fill(0, 0, islands.count);
    for (let place = 0; place < islands.contacts.count; place++) {
      const island = islands.ofContacts.items[place];
      const contact = islands.contacts.items[place];
      if (!isDepenetrating[island] || keys[contact * KEY.KEY_WIDTH + KEY.FLAGS] & (FLAG.ROPE | FLAG.CLOTH)) continue;
      overlap[island] += Math.max(0, -gap[contact]) / size[contact];
    }
  }
}
