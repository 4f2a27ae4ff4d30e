// Projected Gauss-Seidel on the contacts between rigid bodies, two at a time.
import { MIN_POINT_SPREAD } from '../../../tuning';
import { Body } from '../island/body';
import { Pair } from '../island/pair';
import { List, Pool, within } from '../memory';
import { add, both, first, firsts, greater, mul, second, seconds, sub } from '../vectors';
import { nobody, touches, unknowns } from './problem';

/** One scalar condition of two contacts, each in a lane of its vectors. */
@unmanaged
class Axis {
  armA: v128;
  armB: v128;
  mass: v128;
  bias: v128;
  impulse: v128;
  /** The direction in which iterations have been changing the impulse. */
  trend: v128;
}

/** The second point. `shared` is the speed that a unit impulse at one point gives the other; the rest is a row of the inverse. */
@unmanaged
class SecondPoint extends Axis {
  shared: v128;
  inverseOwn: v128;
  inverseShared: v128;
}

/** Two contacts that share no body that can move. */
@unmanaged
class Lanes {
  a0!: Body;
  a1!: Body;
  b0!: Body;
  b1!: Body;
  pair0!: Pair;
  pair1: Pair | null;
  /** These lie apart, since a pile of balls never reads them. Rolling's first arm holds its bound. */
  secondPoint: SecondPoint | null;
  rolling: Axis | null;
  normalX: v128;
  normalY: v128;
  leastFriction: v128;
  mostFriction: v128;
  axes0: v128;
  axes1: v128;
  axes2: v128;
  axes3: v128;
  axes4: v128;
  axes5: v128;
  axes6: v128;
  axes7: v128;
  axes8: v128;
  axes9: v128;
  axes10: v128;
  axes11: v128;

  @inline
  get firstPoint(): Axis {
    return within<Axis, Lanes>(this, offsetof<Lanes>('axes0'));
  }

  @inline
  get tangent(): Axis {
    return within<Axis, Lanes>(this, offsetof<Lanes>('axes6'));
  }
}

const lanes = new Pool<Lanes>();
const secondPoints = new Pool<SecondPoint>();
const rollings = new Pool<Axis>();
const levelOf = new List<i32>();
/** For each level: its next free place from the start, and from the end. */
const lows = new List<i32>();
const highs = new List<i32>();
const dealt = new List<Pair | null>();
/** What an empty lane holds. */
const nothing = changetype<Pair>(memory.data(offsetof<Pair>()));

/**
 * A contact goes one level above the last contact on either of its bodies. So those of one level are independent, and
 * level by level an iteration gives what it would in the list's order. Those with two points fill a level from its end.
 */
function deal(): void {
  for (let place = 0; place < unknowns.count; place++) unknowns[place].level = 0;
  levelOf.resize(touches.count);
  lows.count = 0;
  for (let place = 0; place < touches.count; place++) {
    const a = touches[place].a;
    const b = touches[place].b;
    const level = max(a.level, b.level);
    a.level = a.isMovable ? level + 1 : 0;
    b.level = b.isMovable ? level + 1 : 0;
    if (level === lows.count) lows.push(0);
    lows[level] += 1;
    levelOf[place] = level;
  }
  highs.resize(lows.count);
  let count = 0;
  for (let level = 0; level < lows.count; level++) {
    const size = lows[level];
    lows[level] = count;
    highs[level] = count + size;
    count += size + (size & 1);
  }
  dealt.zero(count);
  for (let place = 0; place < touches.count; place++) {
    const level = levelOf[place];
    if (touches[place].points === 3) dealt[(highs[level] -= 1)] = touches[place];
    else dealt[(lows[level] += 1) - 1] = touches[place];
  }
}

/** Two floats that lie side by side at each of two addresses. */
function pairAt(address: usize): v128 {
  return v128.load(address);
}

function masses(body: Body): v128 {
  return v128.load(changetype<usize>(body), offsetof<Body>('inverseMass'));
}

function lanesOf(one: f64, two: f64): v128 {
  return f64x2.replace_lane(both(one), 1, two);
}

/** 1/x where x is positive, and otherwise 0. */
function inverse(value: v128): v128 {
  return v128.and(f64x2.div(both(1), value), f64x2.gt(value, both(0)));
}

function fillAxis(axis: Axis, arms0: v128, arms1: v128, push0: v128, push1: v128): void {
  axis.armA = firsts(arms0, arms1);
  axis.armB = seconds(arms0, arms1);
  axis.bias = firsts(push0, push1);
  axis.impulse = seconds(push0, push1);
  axis.trend = both(0);
}

function fill(one: Pair, other: Pair | null): void {
  const record = lanes.add();
  const two = other ? other : nothing;
  const c0 = one.contact;
  const c1 = other ? other.contact : c0;
  record.pair0 = one;
  record.pair1 = other;
  record.a0 = one.a;
  record.b0 = one.b;
  record.a1 = other ? other.a : nobody;
  record.b1 = other ? other.b : nobody;
  const inertiaA = seconds(masses(record.a0), masses(record.a1));
  const inertiaB = seconds(masses(record.b0), masses(record.b1));
  const linear = add(firsts(masses(record.a0), masses(record.a1)), firsts(masses(record.b0), masses(record.b1)));
  record.normalX = lanesOf(c0.normalX, c1.normalX);
  record.normalY = lanesOf(c0.normalY, c1.normalY);
  record.leastFriction = lanesOf(one.leastFriction, two.leastFriction);
  record.mostFriction = lanesOf(one.mostFriction, two.mostFriction);

  const tangent = record.tangent;
  tangent.armA = lanesOf(c0.tangentArmA, c1.tangentArmA);
  tangent.armB = lanesOf(c0.tangentArmB, c1.tangentArmB);
  tangent.bias = lanesOf(one.slipBias, two.slipBias);
  tangent.impulse = lanesOf(one.tangentImpulse, two.tangentImpulse);
  tangent.trend = both(0);
  tangent.mass = inverse(
    add(linear, add(mul(mul(inertiaA, tangent.armA), tangent.armA), mul(mul(inertiaB, tangent.armB), tangent.armB))),
  );

  const point = record.firstPoint;
  const index0 = i32(one.points === 2);
  const index1 = i32(two.points === 2);
  fillAxis(
    point,
    pairAt(changetype<usize>(c0.point(index0))),
    pairAt(changetype<usize>(c1.point(index1))),
    pairAt(changetype<usize>(one.push(index0))),
    pairAt(changetype<usize>(two.push(index1))),
  );
  const own = add(linear, add(mul(mul(inertiaA, point.armA), point.armA), mul(mul(inertiaB, point.armB), point.armB)));
  point.mass = inverse(own);

  record.secondPoint = null;
  if (one.points === 3 || two.points === 3) {
    const next = (record.secondPoint = secondPoints.add());
    const isUsed = f64x2.eq(lanesOf(one.points, two.points), both(3));
    fillAxis(
      next,
      pairAt(changetype<usize>(c0.point(1))),
      pairAt(changetype<usize>(c1.point(1))),
      pairAt(changetype<usize>(one.push(1))),
      pairAt(changetype<usize>(two.push(1))),
    );
    next.impulse = v128.and(next.impulse, isUsed);
    next.bias = v128.and(next.bias, isUsed);
    const itsOwn = add(linear, add(mul(mul(inertiaA, next.armA), next.armA), mul(mul(inertiaB, next.armB), next.armB)));
    const shared = add(
      linear,
      add(mul(mul(inertiaA, next.armA), point.armA), mul(mul(inertiaB, next.armB), point.armB)),
    );
    const determinant = sub(mul(own, itsOwn), mul(shared, shared));
    // Points that cannot be told apart, as on a body that cannot turn, share the load equally.
    const isRegular = v128.and(isUsed, f64x2.gt(determinant, mul(both(MIN_POINT_SPREAD), mul(own, itsOwn))));
    const inverted = v128.and(inverse(determinant), isRegular);
    next.mass = v128.and(inverse(itsOwn), isUsed);
    next.shared = shared;
    next.inverseOwn = v128.bitselect(mul(itsOwn, inverted), mul(point.mass, both(0.5)), isRegular);
    next.inverseShared = f64x2.neg(mul(shared, inverted));
  }

  record.rolling = null;
  if (one.rollingArm + two.rollingArm > 0) {
    const rolling = (record.rolling = rollings.add());
    rolling.armA = lanesOf(one.rollingArm, two.rollingArm);
    rolling.armB = lanesOf(c0.size, c1.size);
    rolling.mass = inverse(add(inertiaA, inertiaB));
    rolling.impulse = lanesOf(one.rollingImpulse, two.rollingImpulse);
    rolling.trend = both(0);
  }
}

/** Takes the problem's contacts, with their impulses, which the velocities must already include. */
export function packLanes(): void {
  deal();
  lanes.reset(dealt.count >> 1);
  secondPoints.reset(dealt.count >> 1);
  rollings.reset(dealt.count >> 1);
  for (let place = 0; place < dealt.count; place += 2) fill(dealt[place]!, dealt[place + 1]);
}

function unpack(pair: Pair, point: f64, next: f64, tangent: f64, rolling: f64): void {
  pair.push(0).impulse = pair.points === 2 ? 0 : point;
  pair.push(1).impulse = pair.points === 2 ? point : next;
  pair.tangentImpulse = tangent;
  pair.rollingImpulse = rolling;
}

/** Gives the contacts their impulses. */
export function unpackLanes(): void {
  for (let index = 0; index < lanes.count; index++) {
    const record = lanes[index];
    const point = record.firstPoint.impulse;
    const next = record.secondPoint ? record.secondPoint!.impulse : both(0);
    const tangent = record.tangent.impulse;
    const rolling = record.rolling ? record.rolling!.impulse : both(0);
    unpack(record.pair0, first(point), first(next), first(tangent), first(rolling));
    if (record.pair1) unpack(record.pair1!, second(point), second(next), second(tangent), second(rolling));
  }
}

/** The results of an iteration: the greatest change of speed that an impulse made, and the sum of impulses times those. */
export let worstChange: f64 = 0;
export let totalChange: f64 = 0;

/** Each impulse first moves on by `beta` times its trend, as the caller has moved the velocities. */
export function iterateLanes(beta: f64): void {
  const onward = both(beta);
  const zero = both(0);
  let worst = zero;
  let total = zero;
  for (let index = 0, count = lanes.count; index < count; index++) {
    const record = lanes[index];
    const a0 = record.a0;
    const a1 = record.a1;
    const b0 = record.b0;
    const b1 = record.b1;
    const massA = firsts(masses(a0), masses(a1));
    const massB = firsts(masses(b0), masses(b1));
    const inertiaA = seconds(masses(a0), masses(a1));
    const inertiaB = seconds(masses(b0), masses(b1));
    const linear = add(massA, massB);
    const relative0 = sub(b0.velocity, a0.velocity);
    const relative1 = sub(b1.velocity, a1.velocity);
    const dvx = firsts(relative0, relative1);
    const dvy = seconds(relative0, relative1);
    let omegaA = lanesOf(a0.omega, a1.omega);
    let omegaB = lanesOf(b0.omega, b1.omega);
    const nx = record.normalX;
    const ny = record.normalY;
    const parting = add(mul(nx, dvx), mul(ny, dvy));

    const point = record.firstPoint;
    const start = add(point.impulse, mul(onward, point.trend));
    let miss = add(add(parting, point.bias), sub(mul(point.armB, omegaB), mul(point.armA, omegaA)));
    let load = zero;
    let pushed = zero;
    const next = record.secondPoint;
    if (next) {
      // The two points are solved together and exactly: the first as if neither had a bound, then each given the other.
      const itsStart = add(next.impulse, mul(onward, next.trend));
      const itsMiss = add(add(parting, next.bias), sub(mul(next.armB, omegaB), mul(next.armA, omegaA)));
      const guess = f64x2.pmax(
        f64x2.neg(start),
        f64x2.neg(add(mul(next.inverseOwn, miss), mul(next.inverseShared, itsMiss))),
      );
      load = f64x2.pmax(zero, sub(itsStart, mul(next.mass, add(itsMiss, mul(next.shared, guess)))));
      next.trend = sub(load, next.impulse);
      next.impulse = load;
      pushed = sub(load, itsStart);
      miss = add(miss, mul(next.shared, pushed));
      const turnA = mul(inertiaA, next.armA);
      const turnB = mul(inertiaB, next.armB);
      omegaA = sub(omegaA, mul(turnA, pushed));
      omegaB = add(omegaB, mul(turnB, pushed));
      const speed = mul(pushed, add(linear, add(mul(turnA, next.armA), mul(turnB, next.armB))));
      worst = f64x2.pmax(worst, f64x2.abs(speed));
      total = add(total, mul(speed, pushed));
    }
    {
      const impulse = f64x2.pmax(zero, sub(start, mul(point.mass, miss)));
      point.trend = sub(impulse, point.impulse);
      point.impulse = impulse;
      const change = sub(impulse, start);
      const turnA = mul(inertiaA, point.armA);
      const turnB = mul(inertiaB, point.armB);
      omegaA = sub(omegaA, mul(turnA, change));
      omegaB = add(omegaB, mul(turnB, change));
      const speed = mul(change, add(linear, add(mul(turnA, point.armA), mul(turnB, point.armB))));
      worst = f64x2.pmax(worst, f64x2.abs(speed));
      total = add(total, mul(speed, change));
      load = add(load, impulse);
      pushed = add(pushed, change);
    }

    const tangent = record.tangent;
    const tangentStart = add(tangent.impulse, mul(onward, tangent.trend));
    const sliding = add(sub(mul(nx, dvy), mul(ny, dvx)), tangent.bias);
    const slip = add(sliding, sub(mul(tangent.armB, omegaB), mul(tangent.armA, omegaA)));
    const toStop = sub(tangentStart, mul(tangent.mass, slip));
    const grip = f64x2.pmin(f64x2.pmax(toStop, mul(load, record.leastFriction)), mul(load, record.mostFriction));
    tangent.trend = sub(grip, tangent.impulse);
    tangent.impulse = grip;
    const dragged = sub(grip, tangentStart);
    const turnA = mul(inertiaA, tangent.armA);
    const turnB = mul(inertiaB, tangent.armB);
    omegaA = sub(omegaA, mul(turnA, dragged));
    omegaB = add(omegaB, mul(turnB, dragged));
    const speed = mul(dragged, add(linear, add(mul(turnA, tangent.armA), mul(turnB, tangent.armB))));
    worst = f64x2.pmax(worst, f64x2.abs(speed));
    total = add(total, mul(speed, dragged));

    const rolling = record.rolling;
    if (rolling) {
      const rollingStart = add(rolling.impulse, mul(onward, rolling.trend));
      const limit = mul(load, rolling.armA);
      const wanted = sub(rollingStart, mul(rolling.mass, sub(omegaB, omegaA)));
      const impulse = f64x2.pmin(f64x2.pmax(wanted, f64x2.neg(limit)), limit);
      rolling.trend = sub(impulse, rolling.impulse);
      rolling.impulse = impulse;
      const change = sub(impulse, rollingStart);
      omegaA = sub(omegaA, mul(inertiaA, change));
      omegaB = add(omegaB, mul(inertiaB, change));
      const spin = mul(change, add(inertiaA, inertiaB));
      worst = f64x2.pmax(worst, f64x2.abs(mul(spin, rolling.armB)));
      total = add(total, mul(spin, change));
    }

    const impulseX = sub(mul(nx, pushed), mul(ny, dragged));
    const impulseY = add(mul(ny, pushed), mul(nx, dragged));
    const impulse0 = firsts(impulseX, impulseY);
    const impulse1 = seconds(impulseX, impulseY);
    a0.velocity = sub(a0.velocity, mul(impulse0, both(a0.inverseMass)));
    b0.velocity = add(b0.velocity, mul(impulse0, both(b0.inverseMass)));
    a1.velocity = sub(a1.velocity, mul(impulse1, both(a1.inverseMass)));
    b1.velocity = add(b1.velocity, mul(impulse1, both(b1.inverseMass)));
    a0.omega = first(omegaA);
    a1.omega = second(omegaA);
    b0.omega = first(omegaB);
    b1.omega = second(omegaB);
  }
  worstChange = greater(first(worst), second(worst));
  totalChange = first(total) + second(total);
}
