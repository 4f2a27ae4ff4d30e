// For a kick that no solve could find, as between masses that differ by more than rounding allows. The result is wrong,
// and is reported, but it stays finite.
import { MAX_FLING } from '../../../tuning';
import { journeys } from '../collision/journeys';
import { unload } from '../collision/narrow-phase';
import { carriers, island, movers, pairs, ties } from '../island/island';
import { measureTurningStiffness } from '../joints/bracing';
import { exchange } from '../tables';
import { greater, lesser } from '../vectors';

/** Keeps the share of the impulses that leaves the least kinetic energy, and forgets their forces. */
export function shrinkKick(): void {
  let slope: f64 = 0;
  let curvature: f64 = 0;
  for (let place = 0; place < movers.count; place++) {
    const body = movers[place];
    body.trend.sum(body.now, -1, body.free);
    slope += body.product(body.trend, body.free);
    curvature += body.product(body.trend, body.trend);
  }
  const share = lesser(-slope / curvature, 1);
  for (let place = 0; place < movers.count; place++) {
    const body = movers[place];
    body.now.copy(body.free);
    if (share > 0 && curvature < Infinity) body.now.sum(body.free, share, body.trend);
    journeys[body.id].isUnsolved = true;
  }
  for (let index = 0; index < ties.count; index++)
    ties[index].impulse = ties[index].force = ties[index].springForce = 0;
  for (let index = 0; index < pairs.count; index++) {
    pairs[index].clearImpulses();
    unload(pairs[index].contact);
  }
  measureTurningStiffness();
}

/** A very light body can be flung with no energy to show it. It keeps the velocity that it had. Returns whether any was. */
export function catchFlung(): bool {
  let momentum: f64 = 0;
  let hasAny = false;
  for (let place = 0; place < movers.count; place++)
    momentum += movers[place].mass * movers[place].pace(movers[place].free);
  let most = momentum / island.mass;
  for (let place = 0; place < carriers.count; place++) most = greater(most, carriers[place].pace(carriers[place].now));
  most = MAX_FLING * most + island.size / exchange.timeStep;
  for (let place = 0; place < movers.count; place++) {
    const body = movers[place];
    if (body.pace(body.now) <= greater(most, body.pace(body.free))) continue;
    body.now.copy(body.free);
    journeys[body.id].isUnsolved = hasAny = true;
  }
  return hasAny;
}
