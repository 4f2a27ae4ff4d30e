import { bytes, floats, Table } from '../../../math/table';
import { SIDES } from '../../../scene/surroundings';
import type { InstanceRegistry, Prototype } from '../../instances/registry';
import type { SoftInstance } from '../../instances/soft-instance';
import type { Context } from '../../context';
import type { StepEvents } from '../../events';
import { axisOf, behaviourAt, limitsOf, outwardOf, Overshoot, spanOf } from './edge-rules';
import type { System } from '../../system';
import { isSolid, meetsWalls, type Walls } from './walls';

/** Of the span: a body that is no farther from a solid edge than this is at it. */
const FLUSH = 1e-9;

class Reached extends Table {
  /** For each of the engine's bodies, a bit for each side that it is at or beyond. */
  sides = bytes();
  /** For each side, the last round in which its group was found not to wrap there. */
  judged = floats(SIDES.length);
}

/** Tells when a body reaches an edge, and puts back those that no wall can stop, such as kinematic ones and point masses. */
export class WorldEdges implements System {
  readonly stopsWithGame = true;
  private readonly reached = new Reached();
  private readonly overshoot = new Overshoot();
  private readonly limits: Float64Array;
  private round = 0;

  constructor(
    private readonly walls: Walls,
    private readonly context: Context,
    private readonly registry: InstanceRegistry,
    private readonly events: StepEvents,
  ) {
    this.limits = limitsOf(walls.edges);
  }

  /** A player who holds a key against a solid edge would otherwise go a step into it and be put back. */
  beforeStep(): void {
    const { bodies } = this.context.engine;
    for (let place = 0; place < this.registry.instances.length; place++) {
      const instance = this.registry.instances[place];
      const { index } = instance;
      if (!instance.body.control || index >= this.reached.count || this.reached.sides[index] === 0) continue;
      for (let side = 0; side < SIDES.length; side++) {
        const isAt = this.reached.sides[index] & (1 << side) && isSolid(this.walls.behaviourOf(instance, side));
        const { vx, vy } = bodies.motionOf(index);
        const isLevel = axisOf(side) === 0;
        if (isAt && (isLevel ? vx : vy) * outwardOf(side) > 0)
          bodies.correctVelocity(index, isLevel ? 0 : vx, isLevel ? vy : 0);
      }
    }
  }

  afterStep(): void {
    const { bodies } = this.context.engine;
    this.round++;
    this.reportWalls();
    this.reached.resize(Math.max(this.reached.count, bodies.count));
    for (let index = 0; index < bodies.count; index++) {
      if (!bodies.isPresent(index) || bodies.isAsleep(index) || bodies.isNode(index)) continue;
      const prototype = this.registry.prototypeOf(index);
      if (!prototype || this.registry.bodyOf(index)!.motion === 'static' || this.isClear(index)) continue;
      for (let side = 0; side < SIDES.length && bodies.isPresent(index); side++) this.meet(index, prototype, side);
    }
    if (this.registry.softs.size === 0) return;
    for (const soft of this.registry.softs.values())
      for (let side = 0; side < SIDES.length && soft.isPresent; side++) this.meetSoft(soft, side);
  }

  bodyRemoved(index: number): void {
    if (index < this.reached.count) this.reached.sides[index] = 0;
  }

  save(): Uint8Array {
    return this.reached.sides.slice(0, this.reached.count);
  }

  load(sides: Uint8Array): void {
    this.reached.resize(sides.length);
    this.reached.sides.fill(0).set(sides);
  }

  carryFrom(old: WorldEdges, renumbered: Map<number, number>): void {
    this.reached.resize(this.context.engine.bodies.count);
    for (const [from, to] of renumbered) this.reached.sides[to] = old.reached.sides[from] ?? 0;
  }

  /** To touch a wall is to reach its edge. */
  private reportWalls(): void {
    const { events } = this;
    const { sides } = this.walls;
    for (let place = 0; place < events.count; place++) {
      const { type, a, b } = events.at(place);
      const side = type === 'contact' ? (sides.get(a) ?? sides.get(b)) : undefined;
      if (side !== undefined) this.context.events.push({ type: 'edge', it: sides.has(a) ? b : a, side: SIDES[side] });
    }
  }

  /** Whether it was at no edge and is well inside them all, as most bodies are at most times. */
  private isClear(index: number): boolean {
    const { bodies } = this.context.engine;
    const { centerX, centerY } = bodies.motionOf(index);
    const { size, swing } = bodies.bulkOf(index);
    for (let side = 0; side < SIDES.length; side++) {
      const beyond = outwardOf(side) * ((axisOf(side) === 0 ? centerX : centerY) - this.limits[side]);
      if (!(beyond + swing + size < -2 * FLUSH * spanOf(this.walls.edges, side))) return false;
    }
    return this.reached.sides[index] === 0;
  }

  /** How far the body's shapes reach from its centre toward a side. */
  private extent(index: number, side: number): number {
    const outward = outwardOf(side);
    return this.context.engine.bodies.extentOf(
      index,
      axisOf(side) === 0 ? outward : 0,
      axisOf(side) === 0 ? 0 : outward,
    );
  }

  /** A solid edge is reached by a body's outline, and any other by its centre. */
  private meet(index: number, prototype: Prototype, side: number): void {
    const { registry, reached } = this;
    const { engine, events } = this.context;
    const { bodies } = engine;
    const behaviour = this.walls.behaviourOf(prototype, side);
    const { centerX, centerY } = bodies.motionOf(index);
    const beyond = outwardOf(side) * ((axisOf(side) === 0 ? centerX : centerY) - this.limits[side]);
    // A wall deals with all but the body that has somehow got behind it.
    if (isSolid(behaviour) && beyond <= 0 && meetsWalls(prototype)) return;
    if (beyond <= 0 && !isSolid(behaviour) && reached.sides[index] === 0) return;
    const motion = registry.existingInstance(index)?.motion;
    // A body that is tied to a course cannot be put anywhere else.
    const isOnCourse = motion !== undefined && !motion.moveTo;
    if (behaviour === 'wrap' && !isOnCourse) return this.wrap(index, side);
    const span = spanOf(this.walls.edges, side);
    const depth = isSolid(behaviour) ? beyond + this.extent(index, side) : beyond;
    const isAt = isSolid(behaviour) ? depth >= -FLUSH * span : depth > 0;
    const wasAt = (reached.sides[index] & (1 << side)) !== 0;
    reached.sides[index] = isAt ? reached.sides[index] | (1 << side) : reached.sides[index] & ~(1 << side);
    if (!isAt) return;
    if (!wasAt) events.push({ type: 'edge', it: index, side: SIDES[side] });
    if (behaviour === 'remove') return registry.remove(index);
    if (behaviour === 'respawn') return this.respawn(index);
    if (!isSolid(behaviour) || isOnCourse) return;
    const bounces = behaviour === 'bounce' && !prototype.body.control;
    const work = engine.totals.work();
    this.putBack(index, side, depth, bounces);
    // Only its arrival is a blow. After that, the edge takes back the work of whatever presses it there.
    if (!bounces && !wasAt) engine.ledger.countAsHeat(work);
    registry.tellMotion(index);
  }

  /** An emitter's copies all start on one spot, so each waits outside until that is free. */
  private respawn(index: number): void {
    const instance = this.registry.existingInstance(index);
    if (!instance?.state.emitter || !this.registry.isStartTaken(instance)) this.registry.respawn(index);
  }

  /** A group goes round as one when its centre is past the edge. One that is tied to the world stays. */
  private wrap(index: number, side: number): void {
    const { registry, reached, context } = this;
    const { bodies } = context.engine;
    const { groups } = bodies;
    if (reached.judged[SIDES.length * index + side] === this.round && bodies.isDynamic(index)) return;
    const count = groups.find(index);
    const axis = axisOf(side);
    const depth = outwardOf(side) * (groups.center(axis) - this.limits[side]);
    for (let place = 0; place < count; place++)
      reached.judged[SIDES.length * groups.members.items[place] + side] = this.round;
    if (!(depth > 0) || groups.isTied(axis)) return;
    const span = spanOf(this.walls.edges, side);
    const shift = -outwardOf(side) * span * Math.ceil(depth / span);
    const [dx, dy] = axis === 0 ? [shift, 0] : [0, shift];
    for (const member of groups.list())
      if (registry.namesOf(member)) context.events.push({ type: 'edge', it: member, side: SIDES[side] });
    const { x, y, angle } = bodies.poseOf(index);
    if (count === 1) bodies.teleport(index, x + dx, y + dy, angle);
    else groups.move({ fromX: 0, fromY: 0, toX: dx, toY: dy, turn: 0 });
    registry.tellMotion(index);
  }

  /** The walls deal with the solid sides. */
  private meetSoft(soft: SoftInstance, side: number): void {
    const behaviour = behaviourAt(this.walls.edges, side);
    if (isSolid(behaviour)) return;
    const { sides } = this.reached;
    const { index } = soft;
    const { x, y } = soft.built.motion();
    const depth = outwardOf(side) * ((axisOf(side) === 0 ? x : y) - this.limits[side]);
    const wasAt = (sides[index] & (1 << side)) !== 0;
    sides[index] = depth > 0 && behaviour === 'open' ? sides[index] | (1 << side) : sides[index] & ~(1 << side);
    if (!(depth > 0)) return;
    if (behaviour === 'wrap') return this.wrap(index, side);
    if (!wasAt) this.context.events.push({ type: 'edge', it: index, side: SIDES[side] });
    if (behaviour === 'remove' || behaviour === 'respawn') this.registry[behaviour](index);
  }

  private putBack(index: number, side: number, depth: number, bounces: boolean): void {
    const { overshoot } = this;
    const { bodies } = this.context.engine;
    const axis = axisOf(side);
    const outward = outwardOf(side);
    const { vx, vy, ax, ay } = bodies.motionOf(index);
    const { drive } = (this.registry.prototypeOf(index) as Prototype).body;
    const driven = drive?.type === 'acceleration' ? drive.acceleration[axis] : 0;
    overshoot.depth = Math.max(0, depth);
    overshoot.speed = outward * (axis === 0 ? vx : vy);
    overshoot.acceleration = outward * (bodies.isDynamic(index) ? (axis === 0 ? ax : ay) : driven);
    // One that is deeper than a step could take it started outside, and is only brought in.
    if (overshoot.depth > 2 * Math.abs(overshoot.speed) * this.context.engine.settings.timeStep) overshoot.depth = 0;
    if (bounces) overshoot.bounce();
    else overshoot.stop();
    const shift = outward * (overshoot.depth - depth);
    const velocity = outward * overshoot.speed + 0;
    bodies.nudge(index, axis === 0 ? shift : 0, axis === 0 ? 0 : shift);
    bodies.correctVelocity(index, axis === 0 ? velocity : vx, axis === 0 ? vy : velocity);
    if (overshoot.speed < 0) this.reached.sides[index] &= ~(1 << side);
  }
}
