import { holdPresentError } from '../joints/create';
import { Grab } from '../joints/grab';
import { findStrands } from '../particles/strands';
import type { SoftBodyDefinition } from '../soft/create';
import { reachForEmbedded } from '../soft/overlaps';
import { type EngineSnapshot, Solver } from '../solver';
import { CARRIED_ERROR } from '../tuning';
import { clearAwayBroken, wake } from '../world/edits';
import type { Fault, Settings } from '../world/state';
import { stateHash } from '../world/state-hash';
import { BodyApi } from './bodies';
import { BondApi } from './bonds';
import { Cloth } from './cloth';
import { ContactApi } from './contacts';
import { CordApi } from './cords';
import { EventApi } from './events';
import { ForceApi } from './forces';
import { HeirApi } from './heirs';
import { type OtherEngine, SOLVER } from './internals';
import { JointApi } from './joints';
import { LedgerApi } from './ledger';
import { Rope } from './rope';
import { SoftBody } from './soft-body';
import { SpringApi } from './springs';
import { TotalsApi } from './totals';
import { type Trouble, TroubleFinder } from './troubles';
import type { ClothDefinition, RopeDefinition } from '../particles/create';

/** How many of each it has made room for. A removed body's place, and its shapes', is counted and is used again. */
interface Counters {
  bodies: number;
  shapes: number;
  joints: number;
  springs: number;
  generators: number;
}

/** One world of physics. Add things to it, `assemble` it, and `step` it. */
export class Engine implements OtherEngine {
  readonly [SOLVER]: Solver;
  readonly bodies: BodyApi;
  readonly contacts: ContactApi;
  readonly events: EventApi;
  readonly joints: JointApi;
  readonly bonds: BondApi;
  readonly cords: CordApi;
  readonly springs: SpringApi;
  readonly forces: ForceApi;
  readonly totals: TotalsApi;
  readonly ledger: LedgerApi;
  readonly grab: Grab;
  readonly heirs: HeirApi;
  private readonly troubleFinder: TroubleFinder;

  /** The settings may be changed between steps. */
  constructor(readonly settings: Settings) {
    const solver = (this[SOLVER] = new Solver(settings));
    const ledger = (this.ledger = new LedgerApi(solver));
    this.bodies = new BodyApi(solver, ledger);
    this.contacts = new ContactApi(solver);
    this.events = new EventApi(solver);
    this.joints = new JointApi(solver);
    this.bonds = new BondApi(solver);
    this.cords = new CordApi(solver);
    this.springs = new SpringApi(solver, ledger);
    this.forces = new ForceApi(solver, ledger);
    this.totals = new TotalsApi(solver, ledger.potentials);
    this.grab = new Grab(solver);
    this.heirs = new HeirApi(solver, this.grab.joint);
    this.troubleFinder = new TroubleFinder(solver);
  }

  get time(): number {
    return this[SOLVER].time;
  }

  get steps(): number {
    return this[SOLVER].steps;
  }

  /** How often the forces on an island have been evaluated. */
  get evaluations(): number {
    return this[SOLVER].evaluations;
  }

  /** Set when the run cannot go on. */
  get fault(): Fault | null {
    return this[SOLVER].fault;
  }

  /** What the solver cannot do at present, although the run goes on. It passes over every body and row. */
  troubles(): readonly Trouble[] {
    return this.troubleFinder.find();
  }

  counters(): Counters {
    const { bodies, shapes, joints, springs, generators } = this[SOLVER];
    return {
      bodies: bodies.count,
      shapes: shapes.count,
      joints: joints.count,
      springs: springs.count,
      generators: generators.length,
    };
  }

  addRope(definition: RopeDefinition): Rope {
    return new Rope(this[SOLVER], definition);
  }

  addSoftBody(definition: SoftBodyDefinition): SoftBody {
    return new SoftBody(this[SOLVER], definition);
  }

  addCloth(definition: ClothDefinition): Cloth {
    return new Cloth(this[SOLVER], definition);
  }

  /**
   * Before the first step: moves bodies, without speed, until joints that start apart are met as well as they can be. A
   * pendulum whose rod has been given another length then starts at that length, and at its angle. Edits are booked
   * from here on.
   */
  assemble(): void {
    this.troubleFinder.notePins();
    this[SOLVER].assemble();
    findStrands(this[SOLVER]);
    reachForEmbedded(this[SOLVER]);
    this.ledger.isOpen = true;
  }

  /** Closes at once the joints that an edit has opened, which the next steps would do by degrees. */
  closeJoints(): void {
    this[SOLVER].assemble();
  }

  /**
   * Advances by the time step. It does nothing once there is a fault. `isRefused` may read the step's blows, and have it taken
   * back: the bodies and the clock are then as they were.
   */
  step(isRefused?: () => boolean): void {
    this[SOLVER].step(isRefused);
  }

  /** For the steps to come. The clock goes on from where it is. */
  setTimeStep(seconds: number): void {
    this.settings.timeStep = seconds;
    this[SOLVER].resumeAt(this.steps, this.time);
  }

  /** Lets go at once of whatever has been cut, which otherwise waits for the next step. */
  finishCuts(): void {
    clearAwayBroken(this[SOLVER]);
  }

  wakeAll(): void {
    for (let body = 0; body < this.bodies.count; body++) wake(this[SOLVER], body);
  }

  /** Everything stays where it is, with the velocity that it has, until it is woken. */
  sleepAll(): void {
    this[SOLVER].bodies.asleep.fill(1, 0, this.bodies.count);
  }

  /** Equal for two engines exactly when their bodies agree to the bit, barring a one in 2⁶⁴ chance. */
  stateHash(): string {
    return stateHash(this[SOLVER]);
  }

  /** All that changes in a run. Drivers and fields are the caller's to save. */
  snapshot(): EngineSnapshot {
    return this[SOLVER].snapshot();
  }

  /** For compressing a snapshot taken now: its bytes are these arrays end to end, each of so many like records. */
  snapshotLayout(): { byteLength: number; rows: number }[] {
    return this[SOLVER].tables.flatMap((table) =>
      table.contents().map(({ byteLength }) => ({ byteLength, rows: table.count })),
    );
  }

  /** The snapshot must come from an engine that was built in the same way. */
  restore(snapshot: EngineSnapshot): void {
    this[SOLVER].restore(snapshot);
  }

  /** As `restore`, but the clock goes on, and every body counts as having jumped. */
  restart(snapshot: EngineSnapshot): void {
    const solver = this[SOLVER];
    const { steps, time, evaluations, bodies } = solver;
    const jumps = bodies.jumps.slice();
    solver.restore({ ...snapshot, evaluations });
    solver.resumeAt(steps, time);
    for (let body = 0; body < bodies.count; body++) bodies.jumps[body] = jumps[body] + 1;
  }

  /**
   * Makes this new engine go on from another, as after an edit in mid-run. It takes over the clock, and then calls `carry`,
   * which uses the `carry` methods of the things that go on. What the edit does to the energy is work.
   */
  continueFrom(previous: Engine, carry: () => void): void {
    const solver = this[SOLVER];
    const { steps, time, evaluations } = previous[SOLVER];
    solver.resumeAt(steps, time);
    solver.evaluations = evaluations;
    this.ledger.isOpen = false;
    carry();
    // What is carried over as broken is no news.
    solver.breaks.count = 0;
    clearAwayBroken(solver);
    reachForEmbedded(solver);
    this.ledger.isOpen = true;
    this.ledger.addHeat(previous.totals.dissipated());
    this.ledger.addWork(previous.totals.work() + (this.totals.energy() - previous.totals.energy()));
    for (let row = 0; row < solver.rows.count; row++) holdPresentError(solver, row, CARRIED_ERROR);
    solver.rows.stuck.fill(0, 0, solver.rows.count);
  }
}
