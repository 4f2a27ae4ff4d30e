// Turns the player's keys and pointer into a body's motion, before each step.
import { clamp, hypot } from '../../../math/portable';
import { MOTION } from '../../../physics/world/bodies';
import { CONTACT, FLAG, KEY } from '../../../physics/contacts/table';
import { wake } from '../../../physics/world/edits';
import type { ControlOf } from '../../../scene/kinds/body/control';
import { originX, originY, setVelocity } from '../../instances/poses';
import type { Instance } from '../../instances/instance';
import type { Context } from '../../context';
import type { PlayerInput } from './player-input';

/** The cosine of the steepest slope that counts as ground, 60°. */
const GROUND_SLOPE = 0.5;
/** Enough for a standing character to stay put on that slope. */
const STANDING_FRICTION = 2;
/** Of the jump's speed. A body that leaves the ground faster has jumped, though it touched it within the last step. */
const LIFT_OFF = 0.25;

/** For four ways: whether the direction key that went down last is a level one. */
function lastKeyIsLevel(player: PlayerInput, { left, right, up, down }: ControlOf<'four-way' | 'eight-way'>): boolean {
  const last = Math.max(player.held.indexOf(left), player.held.indexOf(right));
  return last >= Math.max(player.held.indexOf(up), player.held.indexOf(down));
}

/** Goes toward a velocity along the axes that are the player's. The others are left to physics. */
function approach(
  instance: Instance,
  { engine }: Context,
  axis: string,
  vx: number,
  vy: number,
  most = Infinity,
): void {
  const { bodies } = engine;
  const { index } = instance;
  const dx = axis === 'y' ? 0 : vx - bodies.vx[index];
  const dy = axis === 'x' ? 0 : vy - bodies.vy[index];
  const share = most / hypot(dx, dy);
  if (axis !== 'x') bodies.gravityScale[index] = 0;
  if (share < 1) setVelocity(engine, index, bodies.vx[index] + dx * share, bodies.vy[index] + dy * share);
  else setVelocity(engine, index, axis === 'y' ? bodies.vx[index] : vx, axis === 'x' ? bodies.vy[index] : vy);
}

function walk(instance: Instance, control: ControlOf<'four-way' | 'eight-way'>, context: Context): void {
  const { player } = context;
  let x = control.axis === 'y' ? 0 : player.axis(control.left, control.right);
  let y = control.axis === 'x' ? 0 : player.axis(control.down, control.up);
  if (control.type === 'four-way' && x !== 0 && y !== 0) {
    if (lastKeyIsLevel(player, control)) y = 0;
    else x = 0;
  }
  const speed = x !== 0 && y !== 0 ? control.speed * Math.SQRT1_2 : control.speed;
  const most = (control.acceleration ?? Infinity) * context.engine.settings.timeStep;
  approach(instance, context, control.axis, x * speed, y * speed, most);
}

/** Sets the velocity that goes straight to a point and stops on it. Returns how far away that is. */
export function headFor(
  instance: Instance,
  context: Context,
  x: number,
  y: number,
  speed: number,
  axis = 'both',
): number {
  const { engine } = context;
  const { settings } = engine;
  const dx = axis === 'y' ? 0 : x - originX(engine, instance.index);
  const dy = axis === 'x' ? 0 : y - originY(engine, instance.index);
  const gap = hypot(dx, dy);
  const pace = gap > speed * settings.timeStep ? speed / gap : 1 / settings.timeStep;
  approach(instance, context, axis, dx * pace, dy * pace);
  return gap;
}

/** A dynamic body is pushed by a force, which then shows in its force diagram. */
function thrust({ index, body }: Instance, control: ControlOf<'thrust'>, { engine, player }: Context): void {
  const { bodies } = engine;
  const push = control.thrust * player.axis(control.back, control.forward);
  const spin = control.turnSpeed * player.axis(control.right, control.left);
  const inWorld = body.motion !== 'dynamic' || !bodies.forceTurns[index];
  const c = inWorld ? bodies.cos[index] : 1;
  const s = inWorld ? bodies.sin[index] : 0;
  const ax = push * (control.nose === 'up' ? -s : c);
  const ay = push * (control.nose === 'up' ? c : s);
  if (push !== 0 || spin !== 0) wake(engine, index);
  bodies.omega[index] = spin;
  if (body.motion === 'dynamic') {
    bodies.forceX[index] = body.force[0] + bodies.mass[index] * ax;
    bodies.forceY[index] = body.force[1] + bodies.mass[index] * ay;
  } else {
    bodies.vx[index] += ax * engine.settings.timeStep;
    bodies.vy[index] += ay * engine.settings.timeStep;
  }
}

/** What a platformer stands on: the flattest of its contacts, with the velocity of the surface there. */
const footing = { found: false, nx: 0.5, ny: 0.5, vx: 0.5, vy: 0.5 };

/** Also takes the friction out of its contacts, or it would cling to walls, except under the feet of one who stands. */
function findFooting(index: number, up: number, standing: boolean, { engine }: Context): void {
  const { bodies, contacts } = engine;
  const { keys, values } = contacts;
  footing.found = false;
  for (let contact = 0; contact < contacts.count; contact++) {
    const key = contact * KEY.KEY_WIDTH;
    const side = keys[key + KEY.BODY_B] === index ? 1 : keys[key + KEY.BODY_A] === index ? -1 : 0;
    if (side === 0 || keys[key + KEY.FLAGS] & FLAG.SENSES) continue;
    const at = contact * CONTACT.CONTACT_WIDTH;
    const nx = side * values[at + CONTACT.NORMAL_X];
    const ny = side * values[at + CONTACT.NORMAL_Y];
    const isGround = (keys[key + KEY.FLAGS] & FLAG.TOUCHING) !== 0 && ny * up > GROUND_SLOPE;
    contacts.setFriction(contact, isGround && standing ? STANDING_FRICTION : 0);
    if (!isGround || (footing.found && ny * up <= footing.ny * up)) continue;
    const ground = keys[key + (side > 0 ? KEY.BODY_A : KEY.BODY_B)];
    const belt = values[at + CONTACT.SURFACE_SPEED];
    footing.found = true;
    footing.nx = nx;
    footing.ny = ny;
    footing.vx = bodies.vx[ground] + belt * ny;
    footing.vy = bodies.vy[ground] - belt * nx;
  }
}

function runAndJump(instance: Instance, control: ControlOf<'platformer'>, context: Context): void {
  const { engine, player } = context;
  const { bodies, settings, shapes } = engine;
  const { index } = instance;
  for (let shape = bodies.firstShape[index]; shape >= 0; shape = shapes.next[shape]) {
    shapes.friction[shape] = shapes.staticFriction[shape] = 0;
  }
  const gravity = settings.gravityY * bodies.gravityScale[index];
  const up = gravity > 0 ? -1 : 1;
  const direction = player.axis(control.left, control.right);
  const jumpSpeed = Math.sqrt(2 * Math.abs(gravity) * control.jumpHeight);
  const wantsJump = player.isDown(control.jump);
  findFooting(index, up, direction === 0 && !wantsJump, context);
  let vx = bodies.vx[index];
  let vy = bodies.vy[index];
  const rising = (vx - footing.vx) * footing.nx + (vy - footing.vy) * footing.ny;
  const grounded = footing.found && rising <= LIFT_OFF * Math.max(jumpSpeed, control.speed);
  // On the ground it runs along the slope, and its speed is counted from the ground's.
  const tx = grounded ? up * footing.ny : 1;
  const ty = grounded ? -up * footing.nx : 0;
  const along = grounded ? (vx - footing.vx) * tx + (vy - footing.vy) * ty : vx;
  const most = (control.acceleration ?? Infinity) * settings.timeStep;
  const change = clamp(direction * control.speed - along, -most, most);
  if (direction !== 0 || !grounded || Math.abs(along) > 1e-3 * control.speed) {
    vx += change * tx;
    vy += change * ty;
  }
  if (grounded && wantsJump) vy = footing.vy + up * jumpSpeed;
  instance.groundVx = grounded ? footing.vx : 0;
  setVelocity(engine, index, vx, vy);
}

export function applyControl(instance: Instance, context: Context): void {
  const { control } = instance.body;
  const motion = context.engine.bodies.motion[instance.index];
  if (!control || motion === MOTION.STATIC) return;
  if (control.type === 'thrust') thrust(instance, control, context);
  else if (control.type === 'platformer') runAndJump(instance, control, context);
  else if (control.type !== 'pointer') walk(instance, control, context);
  else if (!context.player.pointer) approach(instance, context, control.axis, 0, 0);
  else headFor(instance, context, context.player.pointer[0], context.player.pointer[1], control.speed, control.axis);
}
