// Fields that change in mid-run, by a rule or because their formula uses a variable that does.
import { MOTION } from '../../../physics/world/bodies';
import { setMass } from '../../../physics/world/create';
import { refreshContacts, teleport, wake } from '../../../physics/world/edits';
import { LAW } from '../../../physics/joints/table';
import { cloneData, parsePath, setValueAt, valueAt } from '../../../scene/field-path';
import type { Evaluate } from '../../../scene/formula';
import { fitsRange, numberTypeAt, ownerOf } from '../../../scene/formula/apply';
import type { Body } from '../../../scene/kinds/body';
import type { Joint } from '../../../scene/kinds/joint';
import { isSettable } from '../../../scene/settable';
import { message, PlumbError } from '../../../scene/message';
import type { Owner } from '../../../scene/references';
import { hasObject, objectsOfKind } from '../../../scene/scene';
import type { InstanceRegistry } from '../../instances/registry';
import type { Context } from '../context';
import { polarVelocity } from '../drives/driving';
import type { Formulas } from './formulas';
import { originOf, setVelocity } from '../../instances/poses';

/** These are where a body is and how it moves: setting one is an event, and the design's value stays its start. */
const STATE_FIELD = /^(position|angle|velocity|angularVelocity)\b/;

type Override = [id: string, field: string, value: number];

/** The objects as the run has them. Those that it may change are copies, which the rest of the run reads as it goes. */
export class LiveObjects {
  private readonly copies = new Map<string, Owner>();

  constructor(private readonly context: Context) {
    const { scene } = context;
    const targets = objectsOfKind(scene, 'rule').flatMap((rule) =>
      rule.do.flatMap((action) => (action.type === 'set-field' ? (action.object ?? 'world') : [])),
    );
    const computed = ['world', ...scene.order].filter((id) => ownerOf(scene, id).formulas);
    for (const id of [...targets, ...computed]) this.copies.set(id, cloneData(ownerOf(scene, id)));
  }

  get<Live extends Owner>(design: Live): Live {
    return (this.copies.get('id' in design ? design.id : 'world') ?? design) as Live;
  }

  called(id: string): Owner {
    return this.get(ownerOf(this.context.scene, id));
  }
}

export class Settings {
  private overrides = new Map<string, Override>();
  private readonly followers: { id: string; field: string; evaluate: Evaluate }[] = [];
  /** What each follower's formula last gave. */
  private followed: number[] = [];

  constructor(
    private readonly context: Context,
    private readonly live: LiveObjects,
    private readonly registry: InstanceRegistry,
  ) {}

  compileFollowers(formulas: Formulas): void {
    const { scene } = this.context;
    for (const id of ['world', ...scene.order]) {
      const owner = ownerOf(scene, id);
      for (const [field, text] of owner.formulas ? Object.entries(owner.formulas) : []) {
        if (!isSettable(owner, field) || !formulas.usesChangingVariable(text)) continue;
        const evaluate = formulas.repeatable(`${id}.${field}`, [], (random) =>
          formulas.compile(id, field, text, random),
        );
        this.followers.push({ id, field, evaluate });
        this.followed.push(valueAt(owner, parsePath(field)) as number);
      }
    }
  }

  /** Sets each field whose formula now gives something else. */
  follow(): void {
    for (let place = 0; place < this.followers.length; place++) {
      const { id, field, evaluate } = this.followers[place];
      const value = evaluate();
      if (value !== this.followed[place]) this.set(id, field, value);
      this.followed[place] = value;
    }
  }

  set(id: string, field: string, value: number): void {
    const owner = this.live.called(id);
    const path = parsePath(field);
    const type = isSettable(owner, field) ? numberTypeAt(owner, path) : undefined;
    if (!type || !fitsRange(value, type)) {
      const problem = message('{{id}}.{{field}} cannot be set to {{value}} during a run.', { id, field, value });
      throw new PlumbError({ ...problem, objectId: id });
    }
    if ('kind' in owner && owner.kind === 'body' && STATE_FIELD.test(field)) return this.setState(owner, field, value);
    setValueAt(owner, path, value);
    this.overrides.set(`${id} ${field}`, [id, field, value]);
    if (!('kind' in owner)) this.applyToWorld(true);
    else if (owner.kind === 'body') this.applyToBody(owner, String(path[0]));
    else if (owner.kind === 'spring') this.applyToSpring(id, field as 'stiffness' | 'damping' | 'length', value);
    else if (owner.kind === 'joint') this.runMotor(owner);
    else if (owner.kind === 'field') this.wakeAll();
  }

  /** Sets a motor going as its speed and its keys say. */
  runMotor(design: Joint): void {
    const joint = this.live.get(design);
    const { engine, input } = this.context;
    const { rows, joints } = engine;
    if (!('motor' in joint) || !joint.motor) return;
    const { motor } = joint;
    const direction = motor.keys ? input.axis(motor.keys.back, motor.keys.forward) : 1;
    const limit =
      ('maxTorque' in motor ? motor.maxTorque : 'maxForce' in motor ? motor.maxForce : undefined) ?? Infinity;
    const force = direction !== 0 || motor.keys?.brake ? limit : 0;
    const index = this.context.indexOf(joint.id);
    for (let row = joints.firstRow[index]; row < joints.firstRow[index] + joints.rowCount[index]; row++) {
      const isSame = rows.speed[row] === direction * motor.speed && rows.greatestForce[row] === force;
      if (rows.law[row] !== LAW.MOTOR || isSame) continue;
      rows.speed[row] = direction * motor.speed;
      rows.greatestForce[row] = force;
      wake(engine, rows.a[row]);
      wake(engine, rows.b[row]);
    }
  }

  save(): { overrides: Override[]; followed: number[] } {
    return { overrides: [...this.overrides.values()], followed: [...this.followed] };
  }

  /** What the engine keeps in its tables comes back with those. */
  restore({ overrides, followed }: ReturnType<Settings['save']>): void {
    for (const [id, field] of this.overrides.values()) {
      const path = parsePath(field);
      setValueAt(this.live.called(id), path, valueAt(ownerOf(this.context.scene, id), path));
    }
    for (const [id, field, value] of overrides) setValueAt(this.live.called(id), parsePath(field), value);
    this.overrides = new Map(overrides.map((override) => [`${override[0]} ${override[1]}`, override]));
    this.followed = [...followed];
    this.applyToWorld(false);
  }

  /** What the rules have set stays set, unless it is what was edited. */
  carryOn(old: Settings): void {
    const { scene } = this.context;
    for (const [id, field, value] of old.overrides.values()) {
      if (id !== 'world' && !hasObject(scene, id)) continue;
      const [before, after] = [old.context.scene, scene].map((each) => valueAt(ownerOf(each, id), parsePath(field)));
      const isCopy = this.live.called(id) !== ownerOf(scene, id);
      if (isCopy && before === after && numberTypeAt(ownerOf(scene, id), parsePath(field))) this.set(id, field, value);
    }
    this.followers.forEach(({ field, evaluate }, place) => {
      if (STATE_FIELD.test(field) && old.followers.length > 0) this.followed[place] = evaluate();
    });
  }

  private wakeAll(): void {
    const { engine } = this.context;
    for (let body = 0; body < engine.bodies.count; body++) wake(engine, body);
  }

  private applyToWorld(wakes: boolean): void {
    const { gravity, air } = this.live.get(this.context.scene.world);
    const { settings } = this.context.engine;
    [settings.gravityX, settings.gravityY] = gravity;
    [settings.windX, settings.windY] = air?.wind ?? [0, 0];
    if (wakes) this.wakeAll();
  }

  private applyToSpring(id: string, field: 'stiffness' | 'damping' | 'length', value: number): void {
    const { engine } = this.context;
    const spring = this.context.indexOf(id);
    engine.springs[field][spring] = value;
    wake(engine, engine.springs.a[spring]);
    wake(engine, engine.springs.b[spring]);
  }

  private setState(body: Body, field: string, value: number): void {
    const { engine } = this.context;
    const { bodies } = engine;
    for (const index of this.registry.membersOf(this.registry.prototypeCalled(body.id))) {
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
      this.registry.tellMotion(index);
    }
  }

  private applyToBody(body: Body, field: string): void {
    const { engine } = this.context;
    const { bodies, shapes } = engine;
    const prototype = this.registry.prototypeCalled(body.id);
    for (const index of new Set([prototype.model, ...this.registry.membersOf(prototype)])) {
      if (field === 'gravityScale' || field === 'torque') bodies[field][index] = body[field];
      if (field === 'force') [bodies.forceX[index], bodies.forceY[index]] = body.force;
      if (field === 'mass' && body.mass !== undefined) {
        setMass(engine, index, body.mass, (bodies.inertia[index] * body.mass) / bodies.mass[index], body.fixedRotation);
      }
      if (field === 'drive' && body.drive?.type === 'velocity') {
        setVelocity(engine, index, ...polarVelocity(body.drive));
        this.registry.tellMotion(index);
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
}
