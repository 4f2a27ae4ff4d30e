// Kinematic bodies: those with a driver go where it says, and the others keep their velocity.
import { DRIVER_SAMPLES, JUMP_METRES, JUMP_RADIANS, JUMP_SIZES } from '../../../tuning';
import { drive } from '../host';
import { Body } from '../island/body';
import { carriers, island } from '../island/island';
import { bodies, exchange } from '../tables';
import { greater } from '../vectors';

/** Leaves in `exchange` where the body is so far into the step. */
function sample(body: Body, elapsed: f64): bool {
  exchange.moment = exchange.time + elapsed;
  exchange.x = body.x;
  exchange.y = body.y;
  exchange.angle = body.angle;
  exchange.vx = body.vx;
  exchange.vy = body.vy;
  exchange.omega = body.omega;
  return drive(body.id);
}

/**
 * Finds which bodies have drivers, and returns the squared frequency of the fastest: in a harmonic motion, that is the
 * second derivative of the velocity over the velocity.
 */
export function meetDrivers(samples: i32): f64 {
  const interval = exchange.timeStep / DRIVER_SAMPLES;
  let fastest: f64 = 0;
  for (let place = 0; place < carriers.count; place++) {
    const body = carriers[place];
    body.isDriven = sample(body, interval);
    if (!body.isDriven) continue;
    const reach = body.size + body.swing;
    const earlier = body.before;
    const middle = body.trend;
    earlier.copy(body.now);
    let bent: f64 = 0;
    let speeds: f64 = 0;
    for (let index = 2; index <= samples; index++) {
      middle.x = exchange.vx;
      middle.y = exchange.vy;
      middle.turn = exchange.omega;
      sample(body, index * interval);
      bent += abs(exchange.vx - 2 * middle.x + earlier.x) + abs(exchange.vy - 2 * middle.y + earlier.y);
      bent += reach * abs(exchange.omega - 2 * middle.turn + earlier.turn);
      speeds += abs(middle.x) + abs(middle.y) + reach * abs(middle.turn);
      earlier.copy(middle);
    }
    if (speeds > 0) fastest = greater(fastest, bent / (speeds + bent / 4) / (interval * interval));
  }
  return fastest;
}

/**
 * Gives each driven body the velocity that takes it to its next pose, so that it carries its load exactly. A move that
 * its speed cannot explain is a jump, such as a looping path's return to its start, and pushes nothing.
 */
export function aimDriven(): void {
  const h = island.h;
  for (let place = 0; place < carriers.count; place++) {
    const body = carriers[place];
    if (!body.isDriven) continue;
    body.now.copy(body.incoming);
    sample(body, island.elapsed + h);
    const speeds = abs(body.vx) + abs(body.vy) + abs(exchange.vx) + abs(exchange.vy);
    if (abs(exchange.x - body.x) + abs(exchange.y - body.y) > 2 * speeds * h + JUMP_SIZES * body.size + JUMP_METRES)
      bodies.jumps[body.id] += 1;
    else {
      body.vx = (exchange.x - body.x) / h;
      body.vy = (exchange.y - body.y) / h;
    }
    const turn = exchange.angle - body.angle;
    if (abs(turn) <= 2 * (abs(body.omega) + abs(exchange.omega)) * h + JUMP_RADIANS) body.omega = turn / h;
  }
}

/** After a drift: puts each driven body exactly where it now is. Its velocity at this instant goes into `incoming`. */
export function settleDriven(): void {
  for (let place = 0; place < carriers.count; place++) {
    const body = carriers[place];
    body.incoming.copy(body.now);
    if (!body.isDriven) continue;
    sample(body, island.elapsed);
    body.x = exchange.x;
    body.y = exchange.y;
    body.incoming.x = exchange.vx;
    body.incoming.y = exchange.vy;
    body.incoming.turn = exchange.omega;
    if (body.angle === exchange.angle) continue;
    body.angle = exchange.angle;
    body.align();
  }
}
