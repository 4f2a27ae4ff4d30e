import { UNSET_FLOAT } from '../../math/unboxed';
import {
  ACCURACY_BUDGET,
  CALM_STEPS,
  CLOTH_SUBSTEPS,
  CROWD_SUBSTEPS,
  CROWDED_ISLAND,
  CROWDED_SCENE,
  FORCE_RESOLVED,
  FORCE_STABLE,
  FRICTION_LENIENCY,
  FULL_BATCH,
  MAX_CONSTRAINED_SUBSTEPS,
  MAX_CONTACT_ITERATIONS,
  MAX_CROWD_ROWS,
  MAX_DRAG_DECAY,
  MAX_SUBSTEPS,
  MIN_SUBSTEPS,
  STABILITY_BUDGET,
  SWAY_STABLE,
  VERLET_ACCURATE,
} from '../tuning';
import type { Batch } from './batch';
import { HISTORY_WIDTH, MOTION } from '../world/bodies';
import { FLAG, KEY } from '../contacts/table';
import { measureSpringRate, spring, SPRING } from '../forces/springs';
import type { Islands } from './islands';
import { COORDINATE, LAW } from '../joints/table';
import { assessRequirements, Requirements, TRAIT } from './requirements';
import type { State } from '../world/state';
import { bytes, ints, List, Table } from '../../math/table';
import type { FreePlan } from '../integrators/substeps';

const { VARYING_FORCES, CONSTRAINED, ROPE, CLOTH, GRIPS } = TRAIT;
const { FLAGS, KEY_WIDTH } = KEY;

class Plans extends Table {
  substeps = ints();
  /** The island, if it goes to free motion, or −1. */
  free = ints();
  crowded = bytes();
  forcesVary = bytes();
  contactCount = ints();
}

function powerOfTwoAtLeast(value: number): number {
  let power = 1;
  while (power < value && power < MAX_SUBSTEPS) power *= 2;
  return power;
}

const powerOfTwoAtMost = (value: number): number => Math.max(1, powerOfTwoAtLeast(Math.floor(value) + 1) / 2);

/** Chooses each island's method and substeps, and sorts islands with the same plan into one batch. */
export class Planner {
  readonly requirements = new Requirements();
  /** One for each batch. */
  private readonly plans = new Plans();
  private readonly batchOf = new List();
  private readonly sharedPlans = new List();
  private budget = UNSET_FLOAT;
  private substeps = 1;
  private isFree = false;

  constructor(
    private readonly state: State,
    private readonly islands: Islands,
    private readonly batch: Batch,
    private readonly freePlan: FreePlan,
  ) {}

  /** Returns the number of batches. */
  plan(): number {
    const { state, islands, requirements } = this;
    assessRequirements(state, islands, requirements);
    let demanding = 0;
    for (let island = 0; island < islands.count; island++)
      if (requirements.traits[island] || requirements.rowCount[island]) demanding++;
    this.budget = ACCURACY_BUDGET / Math.max(1, demanding);
    this.plans.count = this.sharedPlans.count = 0;
    this.batchOf.resize(islands.count);
    for (let island = 0; island < islands.count; island++) {
      const isPlain = requirements.rowCount[island] === 0 && !(requirements.traits[island] & (ROPE | CLOTH));
      const crowded =
        requirements.contactCount[island] > CROWDED_ISLAND || (isPlain && islands.contacts.count > CROWDED_SCENE);
      const isFree =
        !(requirements.traits[island] & (CONSTRAINED | ROPE)) &&
        (requirements.rowCount[island] === 0 || this.isNamedPendulum(island));
      if (isFree) this.planFree(island);
      else this.planConstrained(island, crowded);
      this.checkSprings(island);
      this.batchOf.items[island] = this.findBatch(island, crowded && !isFree, isPlain);
    }
    this.fillBuckets();
    return this.plans.count;
  }

  /** Points the batch at one of the plans. */
  select(index: number): void {
    const { batch, plans, state } = this;
    for (let bucket = 0; bucket < batch.buckets.length; bucket++) batch.buckets[bucket].select(index);
    batch.isFree = plans.free[index] >= 0;
    if (batch.isFree) this.describe(plans.free[index]);
    batch.substeps = plans.substeps[index];
    batch.h = state.settings.timeStep / batch.substeps;
    batch.time = state.time;
    batch.fastestDecay = MAX_DRAG_DECAY / batch.h;
    batch.iterations = plans.crowded[index] ? 1 : MAX_CONTACT_ITERATIONS;
    batch.forcesVary = plans.forcesVary[index] === 1;
  }

  /** One body, hung by its centre from something fixed on one rod. */
  private isNamedPendulum(island: number): boolean {
    const { rows, bodies, joints, settings } = this.state;
    const { requirements } = this;
    const row = requirements.row[island];
    if (settings.integrator === 'auto' || requirements.rowCount[island] !== 1 || requirements.bodyCount[island] !== 1)
      return false;
    if (rows.coordinate[row] !== COORDINATE.DISTANCE || rows.law[row] !== LAW.EQUAL || rows.term[row] >= 0)
      return false;
    const bobIsB = bodies.motion[rows.b[row]] === MOTION.DYNAMIC;
    const isCentred = bobIsB
      ? rows.armBX[row] === 0 && rows.armBY[row] === 0
      : rows.armAX[row] === 0 && rows.armAY[row] === 0;
    const isDynamic = bobIsB || bodies.motion[rows.a[row]] === MOTION.DYNAMIC;
    return isDynamic && isCentred && rows.error[row] === 0 && joints.breakForce[rows.joint[row]] === Infinity;
  }

  private describe(island: number): void {
    this.freePlan.squaredRate = this.requirements.forceRate[island];
    this.freePlan.work = this.requirements.work[island];
  }

  private planFree(island: number): void {
    const { settings } = this.state;
    // Verlet is exact under constant forces.
    this.isFree = settings.integrator !== 'auto' || (this.requirements.traits[island] & VARYING_FORCES) !== 0;
    this.describe(island);
    this.freePlan.assess(settings);
    this.substeps = this.freePlan.substeps;
  }

  private planConstrained(island: number, crowded: boolean): void {
    const { requirements } = this;
    const { substeps, timeStep } = this.state.settings;
    this.isFree = false;
    this.substeps = substeps;
    if (substeps) return;
    const isSoft = requirements.traits[island] & (ROPE | CLOTH);
    const least =
      requirements.traits[island] & CLOTH
        ? CLOTH_SUBSTEPS
        : crowded && requirements.rowCount[island] < MAX_CROWD_ROWS
          ? CROWD_SUBSTEPS
          : MIN_SUBSTEPS;
    const sway = Math.sqrt(requirements.swayRate[island]);
    // Where friction or a soft thing takes energy anyway, keeping it to five digits is wasted work.
    const leniency = isSoft
      ? Infinity
      : requirements.traits[island] & GRIPS && requirements.rowCount[island] > 2
        ? FRICTION_LENIENCY
        : 1;
    const accurate = Math.max(
      Math.sqrt(requirements.contactRate[island]),
      Math.max(sway, Math.sqrt(Math.max(requirements.forceRate[island], requirements.motionRate[island]))) /
        (leniency * VERLET_ACCURATE),
    );
    const affordable = Math.min(MAX_CONSTRAINED_SUBSTEPS, powerOfTwoAtMost(this.budget / requirements.work[island]));
    const stable = Math.max(sway / SWAY_STABLE, Math.sqrt(requirements.clothRate[island]));
    const mostStable = Math.min(MAX_CONSTRAINED_SUBSTEPS, this.mostStable(island));
    this.substeps = Math.max(
      least,
      Math.min(affordable, powerOfTwoAtLeast(accurate * timeStep)),
      Math.min(mostStable, powerOfTwoAtLeast(stable * timeStep)),
      this.forStableForces(island),
    );
    this.hold(island, isSoft ? mostStable : affordable);
  }

  private mostStable(island: number): number {
    return Math.max(CLOTH_SUBSTEPS, powerOfTwoAtMost(STABILITY_BUDGET / this.requirements.work[island]));
  }

  private forStableForces(island: number): number {
    const phase = Math.sqrt(this.requirements.forceRate[island]) * this.state.settings.timeStep;
    return Math.min(powerOfTwoAtLeast(phase / FORCE_RESOLVED), this.mostStable(island));
  }

  /** Keeps the island's earlier substeps, up to `most`, until it has been calm for a while. */
  private hold(island: number, most: number): void {
    const { lastSubsteps, calmSteps } = this.requirements;
    const held = Math.min(lastSubsteps[island], most);
    calmSteps[island] = this.substeps >= held ? 0 : calmSteps[island] + 1;
    if (calmSteps[island] > CALM_STEPS) calmSteps[island] = 0;
    else this.substeps = Math.max(this.substeps, held);
    lastSubsteps[island] = this.substeps;
  }

  /** A spring too stiff for the substeps would blow up. A named integrator given its substeps is allowed to. */
  private checkSprings(island: number): void {
    const { state, islands } = this;
    const { settings, springs } = state;
    const limit = (FORCE_STABLE * this.substeps) / settings.timeStep;
    if (
      this.requirements.forceRate[island] <= limit * limit ||
      (settings.substeps > 0 && settings.integrator !== 'auto')
    )
      return;
    let stiffest = (limit * limit) / 8;
    for (let place = 0; place < islands.springs.count; place++) {
      const index = islands.springs.items[place];
      if (islands.ofPair(springs.a[index], springs.b[index]) !== island) continue;
      measureSpringRate(state, index);
      if (spring[SPRING.SQUARED_RATE] <= stiffest) continue;
      stiffest = spring[SPRING.SQUARED_RATE];
      state.fault = { type: 'stiffSpring', index };
    }
  }

  private findBatch(island: number, crowded: boolean, shared: boolean): number {
    const { plans, sharedPlans } = this;
    const forcesVary = this.requirements.traits[island] & VARYING_FORCES;
    const shares = shared && !this.isFree;
    const contactCount = this.requirements.contactCount[island];
    for (let place = 0; place < sharedPlans.count && shares; place++) {
      const plan = sharedPlans.items[place];
      const sameStepping = plans.substeps[plan] === this.substeps;
      if (!sameStepping || plans.crowded[plan] !== Number(crowded) || plans.forcesVary[plan] !== forcesVary) continue;
      plans.contactCount[plan] += contactCount;
      if (plans.contactCount[plan] >= FULL_BATCH) sharedPlans.items[place] = sharedPlans.items[--sharedPlans.count];
      return plan;
    }
    const plan = plans.add();
    plans.substeps[plan] = this.substeps;
    plans.free[plan] = this.isFree ? island : -1;
    plans.crowded[plan] = Number(crowded);
    plans.forcesVary[plan] = forcesVary;
    plans.contactCount[plan] = contactCount;
    if (shares && contactCount < FULL_BATCH) sharedPlans.push(plan);
    return plan;
  }

  private addContacts(): void {
    const { islands, batch } = this;
    const { keys } = this.state.contacts;
    const { crowded } = this.plans;
    const { items, count } = islands.contacts;
    const batchOf = this.batchOf.items;
    const islandOf = islands.ofContacts.items;
    for (let place = 0; place < count; place++) {
      const contact = items[place];
      const plan = batchOf[islandOf[place]];
      const flags = keys[contact * KEY_WIDTH + FLAGS];
      const isCollided = !crowded[plan] || (flags & (FLAG.ROPE | FLAG.CLOTH | FLAG.FAST)) !== 0;
      if (isCollided) batch.collided.add(plan, contact);
      if (flags & (FLAG.ROPE | FLAG.CLOTH)) {
        (flags & FLAG.ROPE ? batch.ropeContacts : batch.clothContacts).add(plan, contact);
        continue;
      }
      (isCollided || flags & FLAG.RESISTS_ROLLING ? batch.fresh : batch.cached).add(plan, contact);
      if (flags & FLAG.BOUNCY) batch.bouncy.add(plan, contact);
    }
  }

  private fillBuckets(): void {
    const { state, islands, batch, plans, requirements } = this;
    const { bodies, springs, cloths } = state;
    const batchOf = this.batchOf.items;
    for (let bucket = 0; bucket < batch.buckets.length; bucket++) batch.buckets[bucket].clear();
    const named = state.settings.integrator !== 'auto';
    for (let place = 0; place < islands.bodies.count; place++) {
      const body = islands.bodies.items[place];
      const island = islands.ofBody(body);
      const plan = batchOf[island];
      const isDynamic = bodies.motion[body] === MOTION.DYNAMIC;
      (isDynamic ? batch.bodies : batch.kinematic).add(plan, body);
      if (isDynamic && bodies.groundFriction[body] > 0) batch.grounded.add(plan, body);
      bodies.lastSubsteps[body] = requirements.lastSubsteps[island];
      bodies.calmSteps[body] = requirements.calmSteps[island];
      bodies.named[body] = isDynamic && named && plans.free[plan] >= 0 ? 1 : 0;
      if (named && !bodies.named[body]) bodies.history[HISTORY_WIDTH * body] = 0;
      if (!(requirements.traits[island] & CLOTH) && cloths.count > 0) bodies.clothKick.fill(0, 3 * body, 3 * body + 3);
    }
    this.addContacts();
    for (let place = 0; place < islands.rows.count; place++) {
      batch.rows.add(batchOf[islands.ofRow(islands.rows.items[place])], islands.rows.items[place]);
    }
    for (let place = 0; place < islands.springs.count; place++) {
      const index = islands.springs.items[place];
      batch.springs.add(batchOf[islands.ofPair(springs.a[index], springs.b[index])], index);
    }
    for (let cloth = 0; cloth < cloths.count; cloth++) {
      if (islands.ofCloth(cloth) >= 0) batch.cloths.add(batchOf[islands.ofCloth(cloth)], cloth);
    }
    for (let bucket = 0; bucket < batch.buckets.length; bucket++) batch.buckets[bucket].sort(plans.count);
  }
}
