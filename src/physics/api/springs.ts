import { PART } from '../codes';
import { measureSpring, SPRING, spring as measured } from '../forces/springs';
import type { Ends } from '../joints/create';
import { addSpring, type SpringDefinition } from '../world/create';
import { wake } from '../world/edits';
import type { State } from '../world/state';
import { springEnergy } from '../world/totals';
import { type OtherEngine, SOLVER } from './internals';
import type { LedgerApi } from './ledger';

/** `engine.springs`. Unlike a joint's spring, each of these is an explicit force, which the named integrators can step. */
export class SpringApi {
  constructor(
    private readonly state: State,
    private readonly ledger: LedgerApi,
  ) {}

  add({ a, b }: Ends, definition: SpringDefinition): number {
    return addSpring(this.state, a, b, definition);
  }

  /** Wakes its bodies. */
  set(spring: number, setting: 'stiffness' | 'damping' | 'length' | 'breakForce', value: number): void {
    const { springs } = this.state;
    const before = this.energyOf(spring);
    springs[setting][spring] = value;
    this.ledger.addWork(this.energyOf(spring) - before);
    wake(this.state, springs.a[spring]);
    wake(this.state, springs.b[spring]);
  }

  /** What it held is for the caller to book. */
  cut(spring: number): void {
    const { springs } = this.state;
    if (!this.isIntact(spring)) return;
    springs.intact[spring] = 0;
    this.state.noteBreak(PART.SPRING, spring);
    wake(this.state, springs.a[spring]);
    wake(this.state, springs.b[spring]);
  }

  isIntact(spring: number): boolean {
    return this.state.springs.intact[spring] === 1;
  }

  tensionOf(spring: number): number {
    measureSpring(this.state, spring);
    return measured[SPRING.TENSION] + 0;
  }

  energyOf(spring: number): number {
    return springEnergy(this.state, spring);
  }

  /** A spring that was broken in the previous engine stays broken. */
  carry(spring: number, previous: OtherEngine, old: number): void {
    this.state.springs.intact[spring] = previous[SOLVER].springs.intact[old];
  }
}
