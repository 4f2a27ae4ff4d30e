// What sensors saw in a step. They follow the paths that bodies really took, bounces included.
import { FLAG } from '../../../codes';
import { Body } from '../island/body';
import { Pair } from '../island/pair';
import { List } from '../memory';
import { Pose } from '../pose';
import { bodies, contactAt, contacts, exchange, keyAt } from '../tables';
import { lesser } from '../vectors';
import { journeys, PROGRESS } from './journeys';
import { collideAt, findMeeting, staysApart } from './meeting-time';
import { adopt, manifold } from './narrow-phase';

/** A waypoint is a time, x, y and an angle, and in the log the entry before it. */
const log = new List<f64>();
const WAYPOINT = 4;

export function clearWaypoints(): void {
  log.count = 0;
}

/** Notes that a body which a sensor is near has this pose so far into the step. */
export function passWaypoint(body: i32, time: f64, pose: Pose): void {
  const journey = journeys[body];
  const entry = log.count;
  log.push(time);
  log.push(pose.x);
  log.push(pose.y);
  log.push(pose.angle);
  log.push(journey.lastWaypoint);
  journey.lastWaypoint = entry;
}

/** A body on its way from waypoint to waypoint. They are listed from the last to the first. */
@unmanaged
class Walker {
  body: Body = changetype<Body>(heap.alloc(offsetof<Body>()));
  private route: List<f64> = new List<f64>();

  /** When the present leg ends. */
  get until(): f64 {
    return this.route[this.route.count - 2 * WAYPOINT];
  }

  begin(id: i32): void {
    const route = this.route;
    route.count = 0;
    this.body.load(id);
    this.body.isHeld = true;
    this.add(exchange.timeStep, this.body.x, this.body.y, this.body.angle);
    for (let entry = journeys[id].lastWaypoint; entry >= 0; entry = <i32>log[entry + WAYPOINT]) {
      if (log[entry] < route[route.count - WAYPOINT])
        this.add(log[entry], log[entry + 1], log[entry + 2], log[entry + 3]);
    }
    if (route[route.count - WAYPOINT] > 0) this.add(0, journeys[id].x, journeys[id].y, journeys[id].angle);
  }

  /** Puts the body where it was at this time, with the velocity of the leg that it was then on. */
  walkTo(time: f64): void {
    const route = this.route;
    while (this.until <= time) route.count -= WAYPOINT;
    const from = route.count - WAYPOINT;
    const to = from - WAYPOINT;
    const body = this.body;
    const duration = route[to] - route[from];
    body.vx = (route[to + 1] - route[from + 1]) / duration;
    body.vy = (route[to + 2] - route[from + 2]) / duration;
    body.omega = (route[to + 3] - route[from + 3]) / duration;
    const since = time - route[from];
    const turn = route[from + 3] + since * body.omega - body.angle;
    body.follow(body, route[from + 1] + since * body.vx - body.x, route[from + 2] + since * body.vy - body.y, turn);
  }

  private add(time: f64, x: f64, y: f64, angle: f64): void {
    this.route.push(time);
    this.route.push(x);
    this.route.push(y);
    this.route.push(angle);
  }
}

const walkerA = new Walker();
const walkerB = new Walker();
const pair = changetype<Pair>(memory.data(offsetof<Pair>()));

function hasMet(index: i32): bool {
  pair.key = keyAt(index);
  pair.contact = contactAt(index);
  pair.a = walkerA.body;
  pair.b = pair.node = walkerB.body;
  walkerA.begin(pair.key.bodyA);
  walkerB.begin(pair.key.bodyB);
  for (let time: f64 = 0; time < exchange.timeStep;) {
    walkerA.walkTo(time);
    walkerB.walkTo(time);
    const end = lesser(walkerA.until, walkerB.until);
    const h = end - time;
    time = end;
    if (staysApart(pair, 0, h)) continue;
    collideAt(pair, 0, h);
    adopt(pair.contact);
    const gap = manifold.pointCount === 2 ? lesser(manifold.gap0, manifold.gap1) : manifold.gap0;
    if ((manifold.pointCount > 0 && gap <= 0) || findMeeting(pair, 0, h, 0) < Infinity) return true;
  }
  return false;
}

export function sense(): void {
  for (let index = 0; index < contacts.count; index++) {
    const key = keyAt(index);
    if ((key.flags & (FLAG.SENSES | FLAG.NEAR)) !== (FLAG.SENSES | FLAG.NEAR)) continue;
    const isIdle = journeys[key.bodyA].progress === PROGRESS.IDLE && journeys[key.bodyB].progress === PROGRESS.IDLE;
    // Reviewing a contact makes it current, so one that is not has been looked at since its bodies last moved.
    if (isIdle && !(key.flags & FLAG.CURRENT)) continue;
    const isPresent = bodies.present[key.bodyA] & bodies.present[key.bodyB];
    key.flags = (isPresent && hasMet(index) ? key.flags | FLAG.TOUCHING : key.flags & ~FLAG.TOUCHING) & ~FLAG.CURRENT;
  }
}
