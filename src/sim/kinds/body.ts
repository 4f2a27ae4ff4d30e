import { hypot } from '../../math/portable';
import type { Vec2 } from '../../math/vec2';
import { MOTION } from '../../physics/world/bodies';
import { placeOrigin } from '../../physics/world/edits';
import type { Attachment } from '../../physics/joints/create';
import type { State } from '../../physics/world/state';
import { angularMomentum, gravitationalEnergy, kineticEnergy, momentumX, momentumY } from '../../physics/world/totals';
import type { Anchor } from '../../scene/anchor';
import { sameData } from '../../scene/field-path';
import type { Body } from '../../scene/kinds/body';
import type { Assembly } from '../assembly';
import { buildBody } from '../build-body';
import { netForce } from '../forces';
import { BODY_BLOCK } from '../frame';
import type { Part, Quantities } from '../part';

/** The engine follows the centre of mass; the scene speaks of the origin. */
export function originX({ bodies }: State, body: number): number {
  return bodies.x[body] - bodies.cos[body] * bodies.centerX[body] + bodies.sin[body] * bodies.centerY[body];
}

export function originY({ bodies }: State, body: number): number {
  return bodies.y[body] - bodies.sin[body] * bodies.centerX[body] - bodies.cos[body] * bodies.centerY[body];
}

export function writeBodyBlock(state: State, body: number, values: Float64Array, at: number): void {
  const { bodies } = state;
  values[at + BODY_BLOCK.present] = bodies.present[body];
  values[at + BODY_BLOCK.jumps] = bodies.jumps[body];
  values[at + BODY_BLOCK.x] = originX(state, body);
  values[at + BODY_BLOCK.y] = originY(state, body);
  values[at + BODY_BLOCK.angle] = bodies.angle[body];
  values[at + BODY_BLOCK.vx] = bodies.vx[body];
  values[at + BODY_BLOCK.vy] = bodies.vy[body];
  values[at + BODY_BLOCK.omega] = bodies.omega[body];
  values[at + BODY_BLOCK.asleep] = bodies.motion[body] === MOTION.STATIC ? 0 : bodies.asleep[body];
  values[at + BODY_BLOCK.named] = bodies.named[body];
}

export class BodyPart implements Part {
  /** In the engine. */
  readonly index: number;

  constructor(
    readonly body: Body,
    readonly assembly: Assembly,
  ) {
    this.index = buildBody(assembly, body);
  }

  attach(anchor: Anchor): Attachment {
    return this.assembly.attachAt(this.index, anchor.point);
  }

  quantities(): Quantities {
    const { index, assembly } = this;
    const { engine } = assembly;
    const { bodies } = engine;
    const acceleration = (): Vec2 => {
      if (bodies.motion[index] !== MOTION.DYNAMIC) return [bodies.ax[index], bodies.ay[index]];
      const [x, y] = netForce(assembly, index);
      return [x / bodies.mass[index], y / bodies.mass[index]];
    };
    return {
      x: () => originX(engine, index),
      y: () => originY(engine, index),
      angle: () => bodies.angle[index],
      vx: () => bodies.vx[index],
      vy: () => bodies.vy[index],
      omega: () => bodies.omega[index],
      speed: () => hypot(bodies.vx[index], bodies.vy[index]),
      mass: () => bodies.mass[index],
      inertia: () => bodies.inertia[index],
      ax: () => acceleration()[0],
      ay: () => acceleration()[1],
      acceleration: () => hypot(...acceleration()),
      px: () => momentumX(engine, index),
      py: () => momentumY(engine, index),
      angularMomentum: () => angularMomentum(engine, index),
      kinetic: () => kineticEnergy(engine, index),
      gravitational: () => gravitationalEnergy(engine, index),
    };
  }

  frameSize(): number {
    return BODY_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    writeBodyBlock(this.assembly.engine, this.index, values, at);
  }

  /** Whatever the edit changed of the pose and velocity takes effect now; the rest goes on from where it has got to. */
  carryFrom(previous: BodyPart): void {
    const { body, index } = this;
    const { engine } = this.assembly;
    const from = previous.assembly.engine;
    const keeps = (key: 'position' | 'angle' | 'velocity' | 'angularVelocity'): boolean =>
      sameData(body[key], previous.body[key]);
    const [x, y] = keeps('position') ? [originX(from, previous.index), originY(from, previous.index)] : body.position;
    placeOrigin(engine, index, x, y, keeps('angle') ? from.bodies.angle[previous.index] : body.angle);
    const { bodies } = engine;
    bodies.jumps[index] = from.bodies.jumps[previous.index] + (keeps('position') && keeps('angle') ? 0 : 1);
    bodies.present[index] = from.bodies.present[previous.index];
    bodies.lastSubsteps[index] = from.bodies.lastSubsteps[previous.index];
    if (bodies.motion[index] === MOTION.STATIC) return;
    if (keeps('velocity')) {
      bodies.vx[index] = from.bodies.vx[previous.index];
      bodies.vy[index] = from.bodies.vy[previous.index];
    }
    if (keeps('angularVelocity') && !body.fixedRotation) bodies.omega[index] = from.bodies.omega[previous.index];
  }
}
