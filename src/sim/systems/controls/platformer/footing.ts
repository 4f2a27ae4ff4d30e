// After each step: whether a platformer is on the ground, and keeping it there over crests, down stairs and on lifts.
import { hypot } from '../../../../math/portable';
import type { Engine } from '../../../../physics';
import type { Instance } from '../../../instances/instance';
import { character, type Platformer } from './character';

/** In its usual speeds: one that parts from the ground faster has not landed on it. */
const LANDED = 0.08;
/** The same where the ground pushed it in this step, and may be soft or loose. */
const PRESSED = 0.4;
/** Down the far side of a crest of 60° each way, the ground falls by √3 times the distance run. */
const CREST = 2;

/** What pushed it in the last step. `byMore` is by anything but its lift. */
const pushed = { byAnything: false, byGround: false, byMore: false, byCliff: false, fromLeft: false, fromRight: false };

function findPushes({ bodies, contacts }: Engine, lift: number): void {
  const { cast, index } = character;
  pushed.byAnything = pushed.byGround = pushed.byMore = pushed.byCliff = pushed.fromLeft = pushed.fromRight = false;
  for (let place = 0; place < character.contacts.count; place++) {
    const { other, isPushing, normalX, normalY } = contacts.viewFrom(index, character.contacts.items[place]);
    if (!isPushing) continue;
    const up = normalX * cast.upX + normalY * cast.upY;
    pushed.byAnything = true;
    if (other !== lift) pushed.byMore = true;
    if (up < character.flatEnough && up > -LANDED && !bodies.isDynamic(other)) pushed.byCliff = true;
    if (up >= character.flatEnough) pushed.byGround = true;
    else if (up > LANDED && normalX * cast.rightX + normalY * cast.rightY > 0) pushed.fromLeft = true;
    else if (up > LANDED) pushed.fromRight = true;
  }
}

/** Looks for ground within its snap, or as far down as its speed explains. It is then put on that. */
function snapDown({ state }: Instance, control: Platformer, engine: Engine): boolean {
  const { timeStep } = engine.settings;
  const fastest = CREST * Math.max(control.speed, character.jumpSpeed);
  const cast = character.aim();
  cast.y = -(character.snap + CREST * fastest * timeStep);
  if (!character.meets(engine) || cast.normalY < character.flatEnough) return false;
  const vx = character.vx - cast.vx;
  const vy = character.vy - cast.vy;
  const drop = -cast.y * cast.share;
  if (drop > Math.max(character.snap, CREST * hypot(vx, vy) * timeStep) + character.touch) return false;
  // A seesaw may throw it. A lift that stops or turns round does not, unless it is very fast.
  const isLoose = engine.bodies.isDynamic(cast.other) || !state.grounded;
  const most = isLoose ? Math.abs(state.pace) + PRESSED * character.usualSpeed : fastest;
  if (vx * cast.normalX + vy * cast.normalY > most) return false;
  character.shiftX = 0;
  character.shiftY = -drop;
  character.shift(engine);
  engine.contacts.countAsTouching(cast.contact);
  return true;
}

/** Takes away its speed from the ground that `cast` has. A corner has no slope to follow. */
function followGround(): void {
  const { cast } = character;
  const parting = (character.vx - cast.vx) * cast.normalX + (character.vy - cast.vy) * cast.normalY;
  if (!(parting > 0)) return;
  if (cast.isCorner) character.vy = Math.min(character.vy, cast.vy);
  else {
    character.vx -= parting * cast.normalX;
    character.vy -= parting * cast.normalY;
  }
}

function land(instance: Instance, control: Platformer, engine: Engine): boolean {
  const { state } = instance;
  const { cast } = character;
  // Nothing that it touches explains its gain: a rope, a spring or a field is lifting it.
  if (!pushed.byAnything && character.vy > state.leftY) return false;
  const isTouching = character.stands(engine);
  if (isTouching && !state.grounded) {
    const parting = (character.vx - cast.vx) * cast.normalX + (character.vy - cast.vy) * cast.normalY;
    if (parting > (pushed.byGround ? PRESSED : LANDED) * character.usualSpeed) return false;
  }
  const isHeld = character.snap > 0 && (state.grounded || (pushed.byGround && !state.isJumping));
  if (!isTouching && !(isHeld && snapDown(instance, control, engine))) return false;
  const isSameGround = isTouching && cast.vx === state.carriedX && cast.vy === state.carriedY;
  const along = (character.vx - cast.vx) * cast.normalY - (character.vy - cast.vy) * cast.normalX;
  if (!state.grounded || isSameGround) state.pace = along + state.owed;
  if (isHeld && !(isTouching && engine.bodies.isDynamic(cast.other))) followGround();
  state.carriedX = cast.vx;
  state.carriedY = cast.vy;
  return true;
}

/** Friction cannot follow a lift that turns round within a step, and the slips would add up. */
function stayOnLift({ state }: Instance, engine: Engine): void {
  character.shiftX = state.onLift - character.offsetFrom(engine, state.lift);
  character.shiftY = (-character.shiftX * character.cast.normalX) / character.cast.normalY;
  const change = Math.abs(state.carriedX - character.vx) + Math.abs(state.carriedX) + Math.abs(state.leftX);
  const slip = Math.abs(character.shiftX);
  if (slip > character.touch / 10 && slip <= change * engine.settings.timeStep) character.shift(engine);
}

/** A curve has steepened under it, with no corner to be seen beforehand. It stays on the last of the ground. */
function turnBack({ state, index }: Instance, engine: Engine): void {
  const { bodies, settings } = engine;
  const { centerX, centerY } = bodies.motionOf(index);
  bodies.nudge(index, state.fromX - centerX, state.fromY - centerY);
  character.vx = state.carriedX;
  character.vy = state.carriedY;
  character.shiftX = state.carriedX * settings.timeStep;
  character.shiftY = state.carriedY * settings.timeStep;
  character.shift(engine);
  state.pace = 0;
  state.grounded = character.stands(engine);
}

export function findFooting(instance: Instance, control: Platformer, engine: Engine): void {
  const { state, index } = instance;
  const { timeStep } = engine.settings;
  character.measure(engine, index, control);
  findPushes(engine, state.lift);
  const wasGrounded = state.grounded;
  if (!wasGrounded && (state.isOnSteep || pushed.byCliff) && !pushed.byGround)
    character.vy = Math.min(character.vy, state.leftY - character.gravity * timeStep);
  state.grounded = land(instance, control, engine);
  if (wasGrounded && !state.grounded && pushed.byCliff && character.vy > state.carriedY) turnBack(instance, engine);
  if (state.grounded && state.lift === character.cast.other && !pushed.byMore) stayOnLift(instance, engine);
  if (state.grounded || character.vy <= state.carriedY) state.isJumping = false;
  // It can jump out of a crevice between two steep slopes.
  if (pushed.fromLeft && pushed.fromRight) state.grace = control.coyoteTime + timeStep;
  else state.grace = state.grounded ? control.coyoteTime : state.grace - timeStep;
  character.writeVelocity(engine);
  state.leftX = character.vx;
  state.leftY = character.vy;
}
