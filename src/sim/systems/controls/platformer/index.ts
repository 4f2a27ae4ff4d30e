// A platformer stays a dynamic body, so that it weighs on what it stands on and can be hit, hung and thrown. Before each
// step its keys set its velocity here. obstacles.ts deals with what is in its way, and footing.ts keeps it on the ground.
import { clamp } from '../../../../math/portable';
import type { Engine } from '../../../../physics';
import type { Context } from '../../../context';
import type { Instance } from '../../../instances/instance';
import { character, type Platformer } from './character';
import { clearWay, stride } from './obstacles';

/** In its usual speeds: a rule that adds more than this upward has launched it. */
const LAUNCH = 0.02;
/** The friction of one who stands is this times what its steepest slope needs, or 45°. */
const GRIP = 2;

/** It has friction only under its feet, and while it stands. Otherwise it would cling to walls. */
function setGrip({ bodies, contacts }: Engine, isStanding: boolean): void {
  const { cast, index, flatEnough } = character;
  const grip = GRIP * Math.max(1, Math.sqrt(1 - flatEnough * flatEnough) / flatEnough);
  const isDisc = bodies.bulkOf(index).swing === 0;
  bodies.makeFrictionless(index);
  if (isDisc && isStanding && stride.isGrounded) bodies.setSpin(index, 0);
  for (let place = 0; place < character.contacts.count; place++) {
    const contact = character.contacts.items[place];
    const { normalX, normalY } = contacts.viewFrom(index, contact);
    const holds = isStanding && normalX * cast.upX + normalY * cast.upY >= flatEnough;
    contacts.setFriction(contact, holds ? grip : 0);
    if (isDisc && bodies.canTurn(index)) contacts.setRollingArm(contact, holds ? character.feet : 0);
  }
}

/** Returns whether it has dropped: all that it stands on must be one-way. */
function dropThrough(engine: Engine): boolean {
  const { cast } = character;
  if (!character.stands(engine) || !cast.isOneWay) return false;
  const { normalY } = cast;
  cast.skipsOneWay = true;
  if (character.meets(engine)) return false;
  character.shiftX = 0;
  character.shiftY = -engine.contacts.sinkingDepth(character.index) / normalY;
  character.shift(engine);
  engine.contacts.forget(character.index);
  character.contacts.count = 0;
  return true;
}

function jump({ state }: Instance, control: Platformer, { engine, player }: Context): void {
  state.buffered = player.pressed.includes(control.jump)
    ? control.jumpBuffer
    : state.buffered - engine.settings.timeStep;
  if ((player.isDown(control.jump) || state.buffered > 0) && (state.grounded || state.grace > 0)) {
    character.vy = state.carriedY + character.jumpSpeed;
    state.isJumping = true;
    state.grounded = false;
    state.grace = state.buffered = 0;
  }
  if (!state.isJumping || control.shortestJump === undefined || player.held.includes(control.jump)) return;
  character.vy = Math.min(character.vy, state.carriedY + Math.sqrt(2 * character.gravity * control.shortestJump));
}

/** It runs along the ground that `cast` has, and its speed is counted from that ground's. */
function strideOnGround(direction: number, { bodies }: Engine): void {
  const { cast } = character;
  const isLevel = cast.isCorner && direction * cast.normalX > 0;
  stride.x = isLevel ? 1 : cast.normalY;
  stride.y = isLevel ? 0 : -cast.normalX;
  const vx = character.vx - cast.vx;
  const vy = character.vy - cast.vy;
  // The solver shares what goes across the surface with ground that can give.
  const across = bodies.isDynamic(cast.other) ? vy * stride.x - vx * stride.y : 0;
  stride.baseX = cast.vx - across * stride.y;
  stride.baseY = cast.vy + across * stride.x;
  stride.before = vx * stride.x + vy * stride.y;
}

/** Whether the ground that `cast` has is a kinematic body whose whole surface moves as one. */
function isLift({ bodies, contacts }: Engine): boolean {
  const { other, contact } = character.cast;
  if (bodies.isStatic(other) || bodies.isDynamic(other) || bodies.motionOf(other).omega !== 0) return false;
  return contacts.viewFrom(character.index, contact).surfaceSpeed === 0;
}

function strideInAir(): void {
  stride.x = 1;
  stride.y = stride.baseX = 0;
  stride.baseY = character.vy;
  stride.before = character.vx;
}

/** Adds its push to the body's own applied force. */
function push({ state, index, body }: Instance, { bodies }: Engine): void {
  if (stride.push === 0 && !state.isPushing) return;
  const { cast } = character;
  const force = stride.push * bodies.bulkOf(index).mass;
  const x = force * (stride.x * cast.rightX + stride.y * cast.upX);
  const y = force * (stride.x * cast.rightY + stride.y * cast.upY);
  const { cos, sin } = bodies.poseOf(index);
  if (body.forceFrame === 'world') bodies.setForce(index, body.force[0] + x, body.force[1] + y);
  else bodies.setForce(index, body.force[0] + cos * x + sin * y, body.force[1] + cos * y - sin * x);
  bodies.wake(index);
  state.isPushing = stride.push !== 0;
}

/** Takes note of what rules and edges have done to it since the last step. */
function catchUp({ state, index }: Instance, { bodies }: Engine): void {
  const isMoved = state.leaps !== bodies.jumpsOf(index);
  state.leaps = bodies.jumpsOf(index);
  if (isMoved) state.carriedX = state.carriedY = 0;
  if (isMoved || character.vy - state.leftY > LAUNCH * character.usualSpeed) {
    state.grounded = state.isJumping = false;
    state.grace = 0;
  }
  state.pace += character.vx - state.leftX;
}

export function runAndJump(instance: Instance, control: Platformer, context: Context): void {
  const { engine, player } = context;
  const { timeStep } = engine.settings;
  const { index, state } = instance;
  character.measure(engine, index, control);
  catchUp(instance, engine);
  if (state.grounded && player.isDown(control.drop) && dropThrough(engine)) {
    character.vy = Math.min(character.vy, state.carriedY);
    state.grounded = false;
    state.grace = 0;
  }
  jump(instance, control, context);
  const direction = player.axis(control.left, control.right);
  const isGrounded = (stride.isGrounded = state.grounded && character.stands(engine));
  if (isGrounded) strideOnGround(direction, engine);
  else strideInAir();
  const lift = isGrounded && isLift(engine) ? character.cast.other : -1;
  // In the air it keeps the speed of what last carried it.
  const carried = isGrounded ? 0 : state.carriedX;
  const pace = isGrounded ? state.pace : character.vx - carried;
  const most = (control.acceleration ?? Infinity) * timeStep;
  const wanted = clamp(direction * control.speed, pace - most, pace + most);
  stride.speed = carried + wanted;
  clearWay(control, engine);
  push(instance, engine);
  const isStanding = wanted === 0 && direction === 0;
  setGrip(engine, isStanding);
  state.lift = isStanding ? lift : -1;
  if (state.lift >= 0) state.onLift = character.offsetFrom(engine, lift);
  // A runner has no friction, so half of what the slope takes in a step is given beforehand.
  const climbing = wanted === 0 ? 0 : (character.gravity * stride.y * timeStep) / 2;
  const speed = stride.speed - stride.spent + climbing;
  character.vx = stride.baseX + speed * stride.x;
  character.vy = stride.baseY + speed * stride.y;
  character.writeVelocity(engine);
  state.pace = stride.speed - carried;
  state.owed = stride.spent + climbing;
  state.isOnSteep = stride.isOnSteep;
  state.fromX = engine.bodies.motionOf(index).centerX;
  state.fromY = engine.bodies.motionOf(index).centerY;
  state.leftX = character.vx;
  state.leftY = character.vy;
  const travel = (Math.abs(character.vx) + Math.abs(character.vy) + control.speed) * timeStep;
  engine.contacts.lookAround(index, Math.max(character.stepHeight, character.snap) + character.halfWidth + 2 * travel);
}
