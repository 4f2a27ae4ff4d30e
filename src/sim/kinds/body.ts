import { hypot } from '../../math/portable';
import type { Vec2 } from '../../math/vec2';
import { MOTION } from '../../physics/world/bodies';
import { setMass } from '../../physics/world/create';
import { placeOrigin, refreshContacts, teleport, wake } from '../../physics/world/edits';
import type { Attachment } from '../../physics/joints/create';
import { angularMomentum, gravitationalEnergy, kineticEnergy, momentumX, momentumY } from '../../physics/world/totals';
import type { Anchor } from '../../scene/anchor';
import { parsePath, sameData, setValueAt } from '../../scene/field-path';
import type { Body } from '../../scene/kinds/body';
import type { Assembly } from '../assembly';
import { buildBody } from '../build-body';
import { netForce } from '../forces';
import { BODY_BLOCK } from '../frame';
import { prototypeBlock, writeBodyBlock } from '../instances/frame';
import { originOf, originX, originY, setVelocity } from '../instances/poses';
import type { Prototype } from '../instances/registry';
import type { Quantities, SimObject } from '../object';
import type { Run } from '../run';
import { polarVelocity } from '../systems/drives/driving';
import { Follower } from '../systems/drives/follower';
import { STATE_FIELD } from '../systems/formulas/settings';

export class SimBody implements SimObject {
  /** In the engine. */
  readonly index: number;
  private readonly assembly: Assembly;
  private readonly prototype: Prototype;
  /** Whether a frame says no more of it than BODY_BLOCK. */
  private readonly isPlain: boolean;

  constructor(
    readonly body: Body,
    private readonly run: Run,
  ) {
    this.assembly = run.assembly;
    this.index = buildBody(run.assembly, body);
    this.prototype = run.registry.register(run.live.get(body), this.index);
    const canMerge = run.assembly.scene.world.attraction?.merge;
    this.isPlain = !body.sprite && !body.trail && !body.follow && !canMerge && !this.prototype.isCopied;
  }

  attach(anchor: Anchor): Attachment {
    return this.assembly.attachAt(this.index, anchor.point);
  }

  quantities(): Quantities {
    const { index, assembly, prototype } = this;
    const { registry } = this.run;
    const { engine } = assembly;
    const { bodies } = engine;
    const acceleration = (): Vec2 => {
      if (bodies.motion[index] !== MOTION.DYNAMIC) return [bodies.ax[index], bodies.ay[index]];
      const [x, y] = netForce(assembly, index);
      return [x / bodies.mass[index], y / bodies.mass[index]];
    };
    const progress = (): number => {
      const motion = registry.existingInstance(index)?.motion;
      return motion instanceof Follower ? motion.progress : 0;
    };
    const copies = (): number => registry.membersOf(prototype).filter((member) => member !== index).length;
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
      ...(this.body.follow && { progress }),
      ...(prototype.isCopied && { copies }),
    };
  }

  frameSize(): number {
    return BODY_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    writeBodyBlock(this.assembly.engine, this.index, values, at);
  }

  block(): Float64Array | undefined {
    return this.isPlain ? undefined : prototypeBlock(this.prototype, this.run.registry, this.run.context);
  }

  /** It moves the body's copies too. */
  setState(field: string, value: number): boolean {
    if (!STATE_FIELD.test(field)) return false;
    const { registry } = this.run;
    const { engine } = this.assembly;
    const { bodies } = engine;
    for (const index of registry.membersOf(this.prototype)) {
      const now = {
        position: originOf(engine, index),
        angle: bodies.angle[index],
        velocity: [bodies.vx[index], bodies.vy[index]],
        angularVelocity: bodies.omega[index],
      };
      setValueAt(now, parsePath(field), value);
      if (/^(position|angle$)/.test(field)) teleport(engine, index, ...now.position, now.angle);
      if (bodies.motion[index] === MOTION.STATIC) continue;
      setVelocity(engine, index, now.velocity[0], now.velocity[1]);
      bodies.omega[index] = now.angularVelocity;
      wake(engine, index);
      registry.tellMotion(index);
    }
    return true;
  }

  fieldChanged(path: string): void {
    const [field] = parsePath(path);
    const { registry } = this.run;
    const { engine } = this.assembly;
    const { bodies, shapes } = engine;
    const { body } = this.prototype;
    for (const index of new Set([this.index, ...registry.membersOf(this.prototype)])) {
      if (field === 'gravityScale' || field === 'torque') bodies[field][index] = body[field];
      if (field === 'force') [bodies.forceX[index], bodies.forceY[index]] = body.force;
      if (field === 'mass' && body.mass !== undefined) {
        setMass(engine, index, body.mass, (bodies.inertia[index] * body.mass) / bodies.mass[index], body.fixedRotation);
      }
      if (field === 'drive' && body.drive?.type === 'velocity') {
        setVelocity(engine, index, ...polarVelocity(body.drive));
        registry.tellMotion(index);
      }
      if (field === 'friction' || field === 'restitution') {
        for (let shape = bodies.firstShape[index]; shape >= 0; shape = shapes.next[shape]) {
          shapes[field][shape] = body[field];
          if (field === 'friction') shapes.staticFriction[shape] = body.staticFriction ?? body.friction;
        }
        refreshContacts(engine, index);
      }
      wake(engine, index);
    }
  }

  /** Whatever the edit changed of the pose and velocity takes effect now; the rest goes on from where it has got to. */
  carryFrom(previous: SimBody): void {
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
