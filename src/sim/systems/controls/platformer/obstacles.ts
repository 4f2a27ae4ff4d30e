// What is in a platformer's way in the coming step. It goes up a stair, pushes what is loose, and stops at a wall. Were it
// to run into a steep slope, the contact would turn its speed upward; and pressed on a wall it would catch on the seams.
import { UNSET_FLOAT as UNSET } from '../../../../math/unboxed';
import type { Engine } from '../../../../physics';
import { PUSH_WEIGHTS } from '../../../../scene/kinds/body/control';
import { character, type Platformer } from './character';

/** Obstacles that it may meet in one step. */
const MOST_OBSTACLES = 6;
/** A normal with a smaller part than this along an axis is square to it. */
const SQUARE = 0.02;
/** In its half widths: how far onto a stair it tries to stand. Round feet need more than square ones. */
const FOOTHOLDS = [0.02, 0.1, 0.2, 0.35, 0.6, 1];
/** In its half widths: it is pushing a loose body that is this near. */
const AT_HAND = 0.04;

/** Its velocity in the coming step is (baseX, baseY) + speed · (x, y). */
export const stride = {
  baseX: UNSET,
  baseY: UNSET,
  x: UNSET,
  y: UNSET,
  speed: UNSET,
  /** What that speed was. */
  before: UNSET,
  /** The part of it that has gone into being put on stairs. */
  spent: UNSET,
  /** The acceleration that it has from pushing a loose body, m/s². */
  push: UNSET,
  isGrounded: false,
  isOnSteep: false,
};

/** Up, across and down, from where `cast` has met something. If it finds ground there that is low enough, it is put on it. */
function stepUp(engine: Engine): boolean {
  const { cast, touch } = character;
  const way = Math.sign(stride.speed);
  const travel = (stride.speed - stride.spent) * engine.settings.timeStep * cast.share;
  const x = travel * stride.x;
  const y = travel * stride.y;
  character.aim();
  cast.fromX = x;
  cast.fromY = y;
  cast.y = character.stepHeight + touch;
  const lift = character.meets(engine) ? cast.y * cast.share : cast.y;
  cast.fromY = y + lift;
  cast.x = way * character.halfWidth;
  cast.y = 0;
  const room = character.meets(engine) ? cast.share : 1;
  cast.x = 0;
  cast.y = -lift;
  for (let place = 0; place < FOOTHOLDS.length && FOOTHOLDS[place] <= room; place++) {
    const across = way * FOOTHOLDS[place] * character.halfWidth;
    cast.fromX = x + across;
    if (!character.meets(engine) || cast.normalY < character.flatEnough) continue;
    const rise = lift * (1 - cast.share);
    if (rise + cast.pointY + character.feet > character.stepHeight + touch) return false;
    character.shiftX = x + across;
    character.shiftY = y + rise;
    character.shift(engine);
    stride.spent =
      way * Math.min(way * stride.speed, way * (stride.spent + (travel + across) / engine.settings.timeStep));
    stride.x = 1;
    stride.y = 0;
    return true;
  }
  return false;
}

/** Beyond those, `cast` would meet the side of the next tile. */
function endAtFloorOrCeiling(engine: Engine): void {
  const { cast } = character;
  cast.leastClosing = 0;
  if (cast.y > 0) cast.mostUp = SQUARE - 1;
  else cast.leastUp = character.flatEnough;
  if (character.meets(engine)) cast.y += ((1 - cast.share) * cast.closing) / cast.normalY;
}

/** Returns whether there may be more in its way. */
function meetObstacle(control: Platformer, engine: Engine): boolean {
  const { bodies, settings } = engine;
  const { timeStep } = settings;
  const cast = character.aim();
  const speed = stride.speed - stride.spent;
  const fall = stride.isGrounded ? 0 : (character.gravity * timeStep) / 2;
  cast.x = (stride.baseX + speed * stride.x) * timeStep;
  cast.y = (stride.baseY + speed * stride.y - fall) * timeStep;
  cast.duration = timeStep;
  if (!stride.isGrounded) endAtFloorOrCeiling(engine);
  cast.leastUp = SQUARE - 1;
  cast.mostUp = character.flatEnough;
  cast.leastClosing = 1e-6;
  if (!character.meets(engine)) return false;
  const { other, share, closing, normalX, normalY } = cast;
  const facing = normalX * stride.x + normalY * stride.y;
  const slides = !stride.isGrounded && normalY > SQUARE;
  if (Math.abs(facing) < SQUARE || (!slides && facing * speed >= 0)) return false;
  const way = -Math.sign(facing);
  const isLoose = bodies.isDynamic(other);
  const isAtHand = share * closing < AT_HAND * character.halfWidth;
  if (stride.isGrounded && character.stepHeight > 0) {
    // It kicks what is light, unless that does not give way.
    const isLight = isLoose && bodies.bulkOf(other).mass < bodies.bulkOf(character.index).mass;
    if ((!isLight || (isAtHand && way * stride.before < (way * speed) / 2)) && stepUp(engine)) return true;
  }
  if (isLoose && !isAtHand) return false;
  if (isLoose && stride.isGrounded) {
    const { mass } = bodies.bulkOf(character.index);
    const most = control.pushForce === undefined ? PUSH_WEIGHTS * character.gravity : control.pushForce / mass;
    // A force, since a blow in every step would nudge along what it cannot move.
    const gain = Math.max(0, way * (stride.speed - stride.before));
    stride.speed -= way * gain;
    stride.push = way * Math.min(most, gain / timeStep);
    return false;
  }
  const allowed = speed + ((1 - share) * closing) / timeStep / facing;
  stride.speed = stride.spent + (slides || way * allowed > 0 ? allowed : 0);
  stride.isOnSteep ||= slides;
  return Math.abs(allowed - speed) * timeStep > character.touch;
}

export function clearWay(control: Platformer, engine: Engine): void {
  stride.spent = stride.push = 0;
  stride.isOnSteep = false;
  for (let count = 0; count < MOST_OBSTACLES && meetObstacle(control, engine); count++);
}
