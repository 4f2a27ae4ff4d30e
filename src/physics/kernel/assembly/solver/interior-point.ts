// Mehrotra's interior point method, on Coulomb's law itself and not on a convex stand-in. Each finite bound of a row has
// a slack s and a speed z, both kept positive, with u = z(lower) − z(upper). Every product s·z is led to zero together,
// so no row has to be guessed to be at its bound. A step costs a factorisation, and five to ten are usual at any size.
import { INTERIOR_FLOOR, INTERIOR_ITERATIONS, INTERIOR_STALL, INTERIOR_STEP, ROPE_ITERATIONS } from '../../../tuning';
import { Pool } from '../memory';
import { clamp, greater, lesser } from '../vectors';
import { applyChanges, directEnd, factoriseRows, findChanges, outdateFactors } from './linear-step';
import { equations, ropeTouches, STATE } from './problem';

@unmanaged
class Bound {
  slack: f64;
  speed: f64;
  /** What the step aims at for their product, over the slack. */
  aim: f64;
  slackChange: f64;
  speedChange: f64;
}

@unmanaged
class Interior {
  /** The impulse at the start, on which the row's damping is centred. */
  anchor: f64;
  /** A product of slack and speed is measured in this. */
  weight: f64;
  miss: f64;
  hasLower: bool;
  hasUpper: bool;
  padding: i32;
  bounds0: v128;
  bounds1: v128;
  bounds2: v128;
  bounds3: v128;
  bounds4: v128;

  @inline
  get lower(): Bound {
    return changetype<Bound>(changetype<usize>(this) + offsetof<Interior>('bounds0'));
  }

  @inline
  get upper(): Bound {
    return changetype<Bound>(changetype<usize>(this) + offsetof<Interior>('bounds0') + offsetof<Bound>());
  }
}

const interiors = new Pool<Interior>();
let boundCount = 0;
let isSymmetric = true;

/** The positive x with x − depth²/x = value. */
function soften(value: f64, depth: f64): f64 {
  const root = sqrt(value * value + 4 * depth * depth);
  return value > 0 ? (value + root) / 2 : (2 * depth * depth) / (root - value);
}

/** Moves each impulse inside its bounds, so that every product is its row's weight times the square of `tolerances`. */
function enter(tolerances: f64): void {
  boundCount = 0;
  isSymmetric = true;
  for (let place = 0; place < directEnd; place++) {
    const row = equations[place];
    const interior = interiors[place];
    const isFixed = row.lower === row.upper || row.mobility === 0;
    row.state = isFixed ? STATE.FIXED : STATE.FREE;
    row.change = isFixed && row.mobility > 0 ? row.lower - row.impulse : 0;
    interior.anchor = row.impulse;
    interior.hasLower = !isFixed && row.lower > -Infinity;
    interior.hasUpper = !isFixed && row.upper < Infinity;
    if (!interior.hasLower && !interior.hasUpper) continue;
    const mass = 1 / (row.mobility + row.softness);
    const depth = tolerances * row.tolerance;
    const miss = row.miss;
    let impulse: f64;
    let load: f64 = 1;
    interior.weight = mass * row.tolerance * row.tolerance;
    if (row.normalCount > 0) {
      load = 0;
      for (let index = 0; index < row.normalCount; index++)
        load += row.normal(index).impulse + row.normal(index).change;
      interior.weight = interiors[place - (row.normals.friction === row ? 1 : 2)].weight;
      isSymmetric = false;
      if (!(load > 0)) {
        row.state = STATE.FIXED;
        interior.hasLower = interior.hasUpper = false;
        continue;
      }
    }
    const product = interior.weight * tolerances * tolerances;
    if (!interior.hasUpper) impulse = row.lower + mass * soften((row.impulse - row.lower) / mass - miss, depth);
    else if (!interior.hasLower) impulse = row.upper - mass * soften((row.upper - row.impulse) / mass + miss, depth);
    else {
      const middle = ((row.upper + row.lower) * load) / 2;
      const half = ((row.upper - row.lower) * load) / 2;
      const isInside = row.impulse > 0.999 * row.lower * row.load && row.impulse < 0.999 * row.upper * row.load;
      const pressed = (miss * half) / product;
      const share = isInside
        ? (row.impulse - middle) / (half + depth * mass)
        : -pressed / (1 + sqrt(1 + pressed * pressed));
      impulse = middle + half * clamp(share, -1 + 1e-9, 1 - 1e-9);
    }
    row.change = impulse - row.impulse;
    if (interior.hasLower) {
      interior.lower.slack = greater(impulse - row.lower * load, 1e-300);
      interior.lower.speed = product / interior.lower.slack;
      boundCount++;
    }
    if (interior.hasUpper) {
      interior.upper.slack = greater(row.upper * load - impulse, 1e-300);
      interior.upper.speed = product / interior.upper.slack;
      boundCount++;
    }
  }
  applyChanges(1);
}

/** Sets the gains, and what the rows want if every product is to vanish. Returns the mean product. */
function linearise(): f64 {
  let sum: f64 = 0;
  for (let place = 0; place < directEnd; place++) {
    const row = equations[place];
    const interior = interiors[place];
    row.gain = row.coupling = row.want = 0;
    if (row.state === STATE.FIXED) continue;
    let softness = row.softness + row.damping;
    let coupling: f64 = 0;
    if (interior.hasLower) {
      const ratio = interior.lower.speed / interior.lower.slack;
      softness += ratio;
      coupling += ratio * row.lower;
      sum += (interior.lower.slack * interior.lower.speed) / interior.weight;
    }
    if (interior.hasUpper) {
      const ratio = interior.upper.speed / interior.upper.slack;
      softness += ratio;
      coupling += ratio * row.upper;
      sum += (interior.upper.slack * interior.upper.speed) / interior.weight;
    }
    interior.lower.aim = interior.upper.aim = 0;
    interior.miss = row.miss + row.damping * (row.impulse - interior.anchor);
    row.gain = 1 / softness;
    if (row.normalCount > 0) row.coupling = coupling * row.gain;
    row.want = -interior.miss * row.gain;
  }
  return boundCount > 0 ? sum / boundCount : 0;
}

/** The sum over the bounds of the products of their changes, by `measureStep`. */
let curvature: f64 = 0;

/** Returns the share of a bound's slack or speed that its change would take, whichever is more. */
function follow(bound: Bound, slackChange: f64, weight: f64): f64 {
  const inverse = 1 / bound.slack;
  bound.slackChange = slackChange;
  bound.speedChange = bound.aim - bound.speed - bound.speed * slackChange * inverse;
  curvature += (slackChange * bound.speedChange) / weight;
  return greater(-slackChange * inverse, -bound.speedChange / bound.speed);
}

/** Returns the longest share of the rows' changes that keeps everything positive. */
function measureStep(): f64 {
  let worst = 1e-9;
  curvature = 0;
  for (let place = 0; place < directEnd; place++) {
    const row = equations[place];
    const interior = interiors[place];
    let loaded: f64 = 0;
    for (let index = 0; index < row.normalCount; index++) loaded += row.normal(index).change;
    const isFriction = row.normalCount > 0;
    if (interior.hasLower)
      worst = greater(
        follow(interior.lower, isFriction ? row.change - row.lower * loaded : row.change, interior.weight),
        worst,
      );
    if (interior.hasUpper)
      worst = greater(
        follow(interior.upper, isFriction ? row.upper * loaded - row.change : -row.change, interior.weight),
        worst,
      );
  }
  return 1 / worst;
}

/** The corrector: aims every product at `goal`, allowing for so much of the second-order term that the predictor found. */
function aimAt(goal: f64, trust: f64): void {
  for (let place = 0; place < directEnd; place++) {
    const row = equations[place];
    const interior = interiors[place];
    const lower = interior.lower;
    const upper = interior.upper;
    if (interior.hasLower)
      lower.aim = (goal * interior.weight - trust * lower.slackChange * lower.speedChange) / lower.slack;
    if (interior.hasUpper)
      upper.aim = (goal * interior.weight - trust * upper.slackChange * upper.speedChange) / upper.slack;
    if (row.state !== STATE.FIXED) row.want = (lower.aim - upper.aim - interior.miss) * row.gain;
  }
}

function advance(bound: Bound, step: f64): void {
  bound.slack += step * bound.slackChange;
  bound.speed += step * bound.speedChange;
}

/** Puts each row that is nearer to a bound than to being met at that bound, which the method only approaches. */
function leave(): void {
  for (let place = 0; place < directEnd; place++) {
    const row = equations[place];
    const interior = interiors[place];
    const mobility = row.mobility + row.softness;
    if (interior.hasLower && interior.lower.speed > interior.lower.slack * mobility) row.state = STATE.LOWER;
    else if (interior.hasUpper && interior.upper.speed > interior.upper.slack * mobility) row.state = STATE.UPPER;
    if (row.state === STATE.LOWER || row.state === STATE.UPPER)
      row.apply((row.state === STATE.LOWER ? row.lower : row.upper) * row.load - row.impulse);
  }
  outdateFactors();
}

/** How much of the rows' misses at the start is left. */
let unfinished: f64 = 1;

/** Starts so many tolerances inside the bounds. Returns the iterations taken. */
export function solveFromInside(tolerances: f64): i32 {
  interiors.reset(directEnd);
  enter(tolerances);
  unfinished = 1;
  let iterations = 0;
  let stalls = 0;
  const most = ropeTouches.count > 0 ? ROPE_ITERATIONS : INTERIOR_ITERATIONS;
  while (iterations < most) {
    const mean = linearise();
    if (unfinished * tolerances < 3 && mean <= 4 * INTERIOR_FLOOR) break;
    iterations++;
    factoriseRows(isSymmetric);
    findChanges(false);
    const predicted = lesser(1, measureStep());
    if (boundCount > 0) {
      const share = clamp(1 - predicted + (predicted * predicted * curvature) / (boundCount * mean), 0, 1);
      aimAt(greater(share * share * share * mean, INTERIOR_FLOOR), predicted);
      findChanges(false);
    }
    const step = lesser(INTERIOR_STEP * measureStep(), 1);
    // Friction is not convex, and can leave the path no way on.
    stalls = step < INTERIOR_STALL ? stalls + 1 : 0;
    if (!(step > 0) || stalls > 2) break;
    applyChanges(step);
    for (let place = 0; place < directEnd; place++) {
      advance(interiors[place].lower, step);
      advance(interiors[place].upper, step);
    }
    unfinished *= 1 - step;
  }
  leave();
  return iterations;
}
