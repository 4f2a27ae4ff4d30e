// Turns the player's keys and pointer into a body's motion, before each step.
import { hypot } from '../../../math/portable';
import type { ControlOf } from '../../../scene/kinds/body/control';
import type { Instance } from '../../instances/instance';
import type { Context } from '../../context';
import { runAndJump } from './platformer';
import type { PlayerInput } from './player-input';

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
  const { vx: nowX, vy: nowY } = bodies.motionOf(index);
  const dx = axis === 'y' ? 0 : vx - nowX;
  const dy = axis === 'x' ? 0 : vy - nowY;
  const share = most / hypot(dx, dy);
  if (axis !== 'x') bodies.setGravityScale(index, 0);
  if (share < 1) bodies.setVelocity(index, nowX + dx * share, nowY + dy * share);
  else bodies.setVelocity(index, axis === 'y' ? nowX : vx, axis === 'x' ? nowY : vy);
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
  const { bodies, settings } = context.engine;
  const { x: fromX, y: fromY } = bodies.poseOf(instance.index);
  const dx = axis === 'y' ? 0 : x - fromX;
  const dy = axis === 'x' ? 0 : y - fromY;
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
  const inWorld = body.motion !== 'dynamic' || body.forceFrame !== 'body';
  const { cos, sin } = bodies.poseOf(index);
  const c = inWorld ? cos : 1;
  const s = inWorld ? sin : 0;
  const isAlongY = control.nose === 'up' || control.nose === 'down';
  const forward = control.nose === 'up' || control.nose === 'right' ? push : -push;
  const ax = forward * (isAlongY ? -s : c);
  const ay = forward * (isAlongY ? c : s);
  if (push !== 0 || spin !== 0) bodies.wake(index);
  bodies.setSpin(index, spin);
  if (body.motion === 'dynamic') {
    const { mass } = bodies.bulkOf(index);
    bodies.setForce(index, body.force[0] + mass * ax, body.force[1] + mass * ay);
  } else {
    const { vx, vy } = bodies.motionOf(index);
    bodies.correctVelocity(index, vx + ax * engine.settings.timeStep, vy + ay * engine.settings.timeStep);
  }
}

export function applyControl(instance: Instance, context: Context): void {
  const { control } = instance.body;
  if (!control || context.engine.bodies.isStatic(instance.index)) return;
  if (control.type === 'thrust') thrust(instance, control, context);
  else if (control.type === 'platformer') runAndJump(instance, control, context);
  else if (control.type !== 'pointer') walk(instance, control, context);
  else if (!context.player.pointer) approach(instance, context, control.axis, 0, 0);
  else headFor(instance, context, context.player.pointer[0], context.player.pointer[1], control.speed, control.axis);
}
