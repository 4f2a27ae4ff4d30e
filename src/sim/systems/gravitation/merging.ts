import { VERTEX } from '../../../math/hull';
import { hypot } from '../../../math/portable';
import { MOTION } from '../../../physics/world/bodies';
import { mayCollide } from '../../../physics/contacts/create';
import { FLAG, KEY } from '../../../physics/contacts/table';
import { setMass } from '../../../physics/world/create';
import { refreshContacts } from '../../../physics/world/edits';
import type { State } from '../../../physics/world/state';
import { List } from '../../../physics/world/table';
import type { InstanceRegistry } from '../../instances/registry';
import type { Context } from '../../context';
import type { System } from '../../system';

/** Enlarges a body's shapes about its centre of mass. */
export function enlarge({ bodies, shapes, vertices }: State, body: number, factor: number): void {
  for (let shape = bodies.firstShape[body]; shape >= 0; shape = shapes.next[shape]) {
    shapes.radius[shape] *= factor;
    for (let vertex = 0; vertex < shapes.vertexCount[shape]; vertex++) {
      const at = (shapes.firstVertex[shape] + vertex) * VERTEX.VERTEX_WIDTH;
      vertices.values[at + VERTEX.X] *= factor;
      vertices.values[at + VERTEX.Y] *= factor;
    }
  }
  for (const column of [bodies.size, bodies.swing, bodies.centerX, bodies.centerY]) column[body] *= factor;
}

/** With more pairs than this, only the engine's contacts are looked at. */
const MAX_FORESEEN_PAIRS = 1e6;
/** In following a pair, the share of their distance, or of their time of free fall, that one stride may take. */
const STRIDE = 0.05;
const MAX_STRIDES = 2000;

/** Joins bodies that meet, putting their sum at their common centre of mass. */
export class Merging implements System {
  readonly stopsWithGame = true;
  private readonly met = new List();
  /** Discs, and after them point masses. */
  private readonly round = new List();

  constructor(
    private readonly context: Context,
    private readonly registry: InstanceRegistry,
    private readonly law: { readonly G: number; readonly softening: number },
  ) {}

  /**
   * Joins discs and points that will meet in the coming step. The engine would miss a point, which has no shape, and
   * may miss a plunge that gains most of its speed within the step.
   */
  beforeStep(): void {
    const { bodies, shapes } = this.context.engine;
    const { round, met } = this;
    round.count = met.count = 0;
    for (let body = 0; body < bodies.count; body++) {
      const shape = bodies.firstShape[body];
      if (bodies.present[body] && shape >= 0 && bodies.swing[body] === 0 && !shapes.sensor[shape]) round.push(body);
    }
    const discs = round.count;
    for (let body = 0; body < bodies.count; body++) {
      if (bodies.present[body] && bodies.firstShape[body] < 0 && bodies.motion[body] === MOTION.DYNAMIC)
        round.push(body);
    }
    // Two points meet within the softening length, so without one they never do.
    const leaders = this.law.softening > 0 ? round.count : discs;
    if (leaders * (round.count - leaders / 2) > MAX_FORESEEN_PAIRS) return;
    for (let first = 0; first < leaders; first++) this.findMeetings(first);
    this.mergeMet();
  }

  /** Joins whatever else the engine has found touching, and has kept from passing through. */
  afterStep(): void {
    const { contacts } = this.context.engine;
    const { met } = this;
    met.count = 0;
    for (let key = 0; key < contacts.count * KEY.KEY_WIDTH; key += KEY.KEY_WIDTH) {
      if ((contacts.keys[key + KEY.FLAGS] & (FLAG.TOUCHING | FLAG.SENSES)) !== FLAG.TOUCHING) continue;
      met.push(contacts.keys[key + KEY.BODY_A]);
      met.push(contacts.keys[key + KEY.BODY_B]);
    }
    this.mergeMet();
  }

  private mergeMet(): void {
    const { present } = this.context.engine.bodies;
    const { met } = this;
    for (let place = 0; place < met.count; place += 2) {
      const a = met.items[place];
      const b = met.items[place + 1];
      if (!present[a] || !present[b] || !this.registry.prototypeOf(a) || !this.registry.prototypeOf(b)) continue;
      if (this.outlasts(a, b)) this.merge(a, b);
      else this.merge(b, a);
    }
  }

  /** A pair can close no faster than its speed now plus the escape speed at contact, √(2·G·M/R), which rules most out. */
  private findMeetings(first: number): void {
    const { engine } = this.context;
    const { x, y, vx, vy, mass, size, motion, firstShape } = engine.bodies;
    const { round, met } = this;
    const a = round.items[first];
    for (let second = first + 1; second < round.count; second++) {
      const b = round.items[second];
      const contact = (size[a] + size[b]) / 2 || this.law.softening;
      const escape = Math.sqrt((2 * this.law.G * (mass[a] + mass[b])) / contact);
      const reach = contact + (Math.abs(vx[b] - vx[a]) + Math.abs(vy[b] - vy[a]) + escape) * engine.settings.timeStep;
      if (Math.abs(x[b] - x[a]) > reach || Math.abs(y[b] - y[a]) > reach) continue;
      if (motion[a] !== MOTION.DYNAMIC && motion[b] !== MOTION.DYNAMIC) continue;
      if ((firstShape[b] >= 0 && !mayCollide(engine, firstShape[a], firstShape[b])) || !this.willMeet(a, b)) continue;
      met.push(a);
      met.push(b);
    }
  }

  /** Follows the two alone through the step, by leapfrog strides that shorten as they close. */
  private willMeet(a: number, b: number): boolean {
    const { bodies, settings } = this.context.engine;
    const { G, softening } = this.law;
    const pull =
      G * ((bodies.inverseMass[a] > 0 ? bodies.mass[b] : 0) + (bodies.inverseMass[b] > 0 ? bodies.mass[a] : 0));
    const contact = (bodies.size[a] + bodies.size[b]) / 2 || softening;
    let x = bodies.x[b] - bodies.x[a];
    let y = bodies.y[b] - bodies.y[a];
    let vx = bodies.vx[b] - bodies.vx[a];
    let vy = bodies.vy[b] - bodies.vy[a];
    for (let left = settings.timeStep, strides = 0; strides < MAX_STRIDES; strides++) {
      const r = hypot(x, y);
      if (r < contact || left <= 0) return r < contact;
      const h = Math.min(left, (STRIDE * r) / (hypot(vx, vy) + Math.sqrt(pull / r)));
      x += (vx * h) / 2;
      y += (vy * h) / 2;
      const squared = x * x + y * y + softening * softening;
      const kick = (pull * h) / (squared * Math.sqrt(squared));
      vx -= kick * x;
      vy -= kick * y;
      x += (vx * h) / 2;
      y += (vy * h) / 2;
      left -= h;
    }
    return false;
  }

  /** What cannot move outlasts what can, a shape outlasts a point, and otherwise the heavier does. */
  private outlasts(a: number, b: number): boolean {
    const { motion, size, mass } = this.context.engine.bodies;
    if (motion[a] !== motion[b]) return motion[a] !== MOTION.DYNAMIC;
    return size[a] > 0 === size[b] > 0 ? mass[a] >= mass[b] : size[a] > 0;
  }

  /** The survivor keeps its shape, and grows to the area of both. Its spin takes up their angular momentum. */
  private merge(survivor: number, absorbed: number): void {
    const { engine, events } = this.context;
    const { x, y, vx, vy, omega, mass, inertia, size, motion, inverseInertia } = engine.bodies;
    const total = mass[survivor] + mass[absorbed];
    const share = mass[absorbed] / total;
    const growth = size[survivor] > 0 ? hypot(1, size[absorbed] / size[survivor]) : 1;
    const grownInertia = (inertia[survivor] * growth * growth * total) / mass[survivor];
    const turns = inverseInertia[survivor] > 0;
    if (motion[survivor] === MOTION.DYNAMIC) {
      const [dx, dy] = [x[absorbed] - x[survivor], y[absorbed] - y[survivor]];
      const [ux, uy] = [vx[absorbed] - vx[survivor], vy[absorbed] - vy[survivor]];
      const spins = inertia[survivor] * omega[survivor] + inertia[absorbed] * omega[absorbed];
      if (turns) omega[survivor] = (spins + mass[survivor] * share * (dx * uy - dy * ux)) / grownInertia;
      x[survivor] += share * dx;
      y[survivor] += share * dy;
      vx[survivor] += share * ux;
      vy[survivor] += share * uy;
    }
    setMass(engine, survivor, total, grownInertia, !turns);
    // Scenery that grew would swallow whatever rests beside it.
    if (motion[survivor] === MOTION.DYNAMIC) {
      enlarge(engine, survivor, growth);
      this.registry.instanceOf(survivor).state.scale *= growth;
    }
    refreshContacts(engine, survivor);
    this.registry.remove(absorbed);
    const isReported = events.some(
      (event) =>
        event.type === 'touch' &&
        event.it + event.other === survivor + absorbed &&
        (event.it === survivor || event.it === absorbed),
    );
    if (!isReported) events.push({ type: 'touch', it: survivor, other: absorbed });
  }
}
