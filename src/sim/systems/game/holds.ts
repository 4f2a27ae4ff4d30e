import { add, length, scale, subtract, type Vec2 } from '../../../math/vec2';
import { GROUND } from '../../../physics';
import { objectsOfKind } from '../../../scene/scene';
import type { Context } from '../../context';
import type { InstanceRegistry } from '../../instances/registry';
import type { System } from '../../system';

/** The share of its way to the pointer that a body goes in a step. */
const EAGERNESS = 0.5;

/** A weld to another body or to the ground. `jumps` is the sum of theirs, as last seen. */
interface Tie {
  body: number;
  holder: number;
  joint: number;
  jumps: number;
}

/** A body that follows the pointer. `grip` is the way from the pointer to it, and `reach` is counted from `home`. */
interface Drag {
  body: number;
  home: Vec2;
  grip: Vec2;
  reach: number | undefined;
}

/** What rules have attached to a body, a point or the pointer. Its lists are replaced, and never changed. */
export class Holds implements System {
  readonly stopsWithGame = true;
  private ties: readonly Tie[] = [];
  private drags: readonly Drag[] = [];

  constructor(
    private readonly context: Context,
    private readonly registry: InstanceRegistry,
  ) {}

  connect(): void {
    const rules = objectsOfKind(this.context.scene, 'rule');
    if (rules.some((rule) => rule.do.some(({ type }) => type.startsWith('attach'))))
      this.context.engine.bonds.allowTies();
  }

  /** It does nothing to a soft body, or between two bodies that forces cannot move. */
  tie(body: number, holder: number): void {
    const { bodies, bonds } = this.context.engine;
    const ends = [body, holder];
    const isTied = this.ties.some((tie) => ends.includes(tie.body) && ends.includes(tie.holder));
    if (isTied || ends.some((end) => bodies.isNode(end)) || !ends.some((end) => bodies.isDynamic(end))) return;
    const jumps = bodies.jumpsOf(body) + bodies.jumpsOf(holder);
    this.ties = [...this.ties, { body, holder, joint: bonds.tie(body, holder), jumps }];
  }

  /** A body that the pointer lies on is held by that spot. Any other comes to the pointer. */
  drag(body: number, reach: number | undefined): void {
    const { pointer } = this.context.player;
    const home = this.placeOf(body);
    const grip: Vec2 = pointer && this.registry.holdsPoint(body, pointer) ? subtract(home, pointer) : [0, 0];
    const drag = this.drags.find((each) => each.body === body) ?? { body, home, grip };
    this.unpin(body);
    this.drags = [...this.drags, { ...drag, reach }];
  }

  /** From a point and from the pointer. */
  unpin(body: number): void {
    this.untie((tie) => tie.body === body && tie.holder === GROUND);
    this.drags = this.drags.filter((drag) => drag.body !== body);
  }

  /** From all that holds it, and all that it holds. */
  release(body: number): void {
    this.unpin(body);
    this.untie((tie) => tie.body === body || tie.holder === body);
  }

  beforeStep(): void {
    for (let place = this.ties.length - 1; place >= 0; place--) this.check(this.ties[place]);
    for (let place = 0; place < this.drags.length; place++) this.pull(this.drags[place]);
  }

  bodyRemoved(body: number): void {
    if (this.ties.length + this.drags.length > 0) this.release(body);
  }

  save(): { ties: readonly Tie[]; drags: readonly Drag[] } {
    return { ties: this.ties, drags: this.drags };
  }

  load(saved: ReturnType<Holds['save']>): void {
    ({ ties: this.ties, drags: this.drags } = saved);
  }

  carryFrom(previous: Holds, renumbered: Map<number, number>): void {
    for (const { body, holder } of previous.ties) {
      const [now, by] = [renumbered.get(body), holder === GROUND ? GROUND : renumbered.get(holder)];
      if (now !== undefined && by !== undefined) this.tie(now, by);
    }
    if (this.ties.length > 0) this.context.engine.bonds.allowTies();
    this.drags = previous.drags.flatMap((drag) => {
      const body = renumbered.get(drag.body);
      return body === undefined ? [] : { ...drag, body };
    });
  }

  private untie(isMeant: (tie: Tie) => boolean): void {
    for (const { joint } of this.ties.filter(isMeant)) this.context.engine.bonds.untie(joint);
    this.ties = this.ties.filter((tie) => !isMeant(tie));
  }

  /** A body that has been put somewhere else without its holder is free. */
  private check(tie: Tie): void {
    const { bodies, bonds } = this.context.engine;
    const jumps = bodies.jumpsOf(tie.body) + bodies.jumpsOf(tie.holder);
    if (jumps === tie.jumps) return;
    if (bonds.isTorn(tie.joint)) this.untie((each) => each === tie);
    else this.ties = this.ties.map((each) => (each === tie ? { ...tie, jumps } : each));
  }

  private placeOf(body: number): Vec2 {
    const soft = this.registry.softs.get(body)?.built.motion();
    return soft ? [soft.x, soft.y] : this.context.engine.bodies.positionOf(body);
  }

  /** By its velocity, so that it pushes what it meets and is stopped by walls. It also makes up for the step's fall. */
  private pull({ body, home, grip, reach = Infinity }: Drag): void {
    const { engine, player } = this.context;
    const { bodies, settings } = engine;
    const away = player.pointer ? subtract(add(player.pointer, grip), home) : ([0, 0] as Vec2);
    const goal = add(home, length(away) > reach ? scale(away, reach / length(away)) : away);
    if (bodies.isStatic(body)) {
      const { x, y, angle } = bodies.poseOf(body);
      if (x !== goal[0] || y !== goal[1]) bodies.teleport(body, goal[0], goal[1], angle);
      return;
    }
    const falling = bodies.isDynamic(body) ? (bodies.bulkOf(body).gravityScale * settings.timeStep) / 2 : 0;
    const toward = scale(subtract(goal, this.placeOf(body)), EAGERNESS / settings.timeStep);
    const velocity = subtract(toward, scale([settings.gravityX, settings.gravityY], falling));
    const soft = this.registry.softs.get(body);
    if (soft) return soft.setVelocity(...velocity);
    bodies.setVelocity(body, ...velocity);
    bodies.setSpin(body, 0);
    this.registry.tellMotion(body);
  }
}
