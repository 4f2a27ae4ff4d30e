import type { List } from '../../math/table';
import { Encounters } from '../forces/attraction/encounters';
import { Attraction, type GravityLaw } from '../forces/attraction/generator';
import { type Field, FieldGenerator } from '../forces/field';
import type { ForceList } from '../forces/list';
import { listForces } from '../forces/report';
import type { ForceGenerator, State } from '../world/state';
import { type OtherEngine, SOLVER } from './internals';
import type { LedgerApi, PotentialSource } from './ledger';

/** `engine.forces`. Fields and mutual gravity are its generators, which are numbered together in the order of adding. */
export class ForceApi {
  private readonly encounters: Encounters;

  constructor(
    private readonly state: State,
    private readonly ledger: LedgerApi,
  ) {
    this.encounters = new Encounters(state);
  }

  /** The engine evaluates it inside the integrator, at each stage. */
  addField(field: Field): PotentialSource {
    return this.add(new FieldGenerator(this.state, field));
  }

  /** Between all rigid bodies. The law is read afresh at each step. */
  addMutualGravity(law: GravityLaw): PotentialSource {
    return this.add(new Attraction(this.state, law));
  }

  /** Fills `pairs` with the discs and point masses that mutual gravity will bring together in the coming step. */
  foreseeMeetings(law: GravityLaw, pairs: List): void {
    this.encounters.foresee(law, pairs);
  }

  /**
   * Fills `list` with each force on a body. Those of contacts and joints come from `loaded`, which is this engine, or before
   * the first step one that was built in the same way and has taken a trial step.
   */
  list(body: number, loaded: OtherEngine, list: ForceList): void {
    listForces(this.state, loaded[SOLVER], body, list);
  }

  private add(generator: ForceGenerator & PotentialSource): PotentialSource {
    this.state.generators.push(generator);
    this.ledger.potentials.push(generator);
    return generator;
  }
}
