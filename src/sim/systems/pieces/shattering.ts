import { shattered } from '../../../math/fracture';
import { Random } from '../../../math/random';
import { List } from '../../../math/table';
import { add, dot, rotate, scale, subtract, toLocal, type Vec2 } from '../../../math/vec2';
import type { Meeting } from '../../../physics';
import { USUAL_PIECES } from '../../../scene/kinds/body/shatter';
import { weighed } from '../../../scene/pieces';
import type { Assembly } from '../../assembly';
import { blankEvent, type StepEvents } from '../../events';
import type { InstanceRegistry, Prototype } from '../../instances/registry';
import type { System } from '../../system';
import type { Pieces } from './pieces';

/** In seconds: a new piece is still in the blow that made it, and that one does not shatter it again. */
const GRACE = 0.1;
/** Of a blow's impulse: what a contact behind it must bear to count as struck too. */
const PASSED_ON = 0.4;
/** Of what the blow has cost: what the strain that broke the body gives back. Rigid pieces that land flat would stay a block. */
const SCATTER = 0.3;

/**
 * A blow that shatters a body is found by taking the step. The step is then taken back, and made again with the pieces
 * in the body's place, so what broke it strikes those and carries on, and the solver books it all as it does any collision.
 */
export class Shattering implements System {
  /** For `engine.step`. Undefined if nothing can shatter. */
  judge: (() => boolean) | undefined;
  private brittle: Prototype[] = [];
  private readonly touching = new List();
  private readonly blow = blankEvent();
  /** Each has the body that it shatters as a. */
  private readonly fatal: Meeting[] = [];
  /** What has shattered in this step, with the energy that the pieces and the striker had before it. */
  private readonly broken: { pieces: number[]; striker: number; energy: number }[] = [];
  private heatBefore = 0;
  /** Bodies for whose pieces there is no room in this step. */
  private readonly spared = new Set<number>();

  constructor(
    private readonly assembly: Assembly,
    private readonly registry: InstanceRegistry,
    private readonly events: StepEvents,
    private readonly pieces: Pieces,
  ) {}

  connect(): void {
    this.brittle = [...this.registry.allPrototypes()].filter(({ body }) => body.shatter);
    if (this.brittle.length === 0) return;
    this.events.listen();
    this.judge = (): boolean => this.findFatalBlows();
  }

  /** After `engine.step`. Returns whether that was taken back, and must be made again. */
  breakStruck(): boolean {
    if (this.fatal.length === 0) {
      if (this.spared.size > 0) this.spared.clear();
      if (this.broken.length > 0) this.scatter();
      return false;
    }
    const { engine } = this.assembly;
    // What a body did after such a blow will now be otherwise.
    const changedAt = new Map<number, number>();
    for (const blow of this.fatal.splice(0).sort((one, other) => one.time - other.time)) {
      const { a, b, x, y, time } = blow;
      if (!engine.bodies.isPresent(a) || [a, b].some((body) => changedAt.get(body)! < time)) continue;
      for (const body of [a, b]) if (engine.bodies.isDynamic(body)) changedAt.set(body, time);
      const { centerX, centerY, vx, vy, omega } = engine.bodies.motionOf(a);
      const lead = time - engine.time;
      const arm = rotate(subtract([x, y], [centerX + vx * lead, centerY + vy * lead]), -omega * lead);
      const pieces = this.shatter(a, { point: add([centerX, centerY], arm), blow });
      if (pieces.length === 0) this.spared.add(a);
      else this.broken.push({ pieces, striker: b, energy: 0 });
    }
    for (const each of this.broken) each.energy = this.energyOf([...each.pieces, each.striker]);
    this.heatBefore = engine.totals.dissipated();
    return true;
  }

  /** From a point of the world, or else from its middle. `burst` is as for `Pieces.replace`. Returns the pieces. */
  shatter(index: number, how: { point?: Vec2; count?: number; burst?: number; blow?: Meeting } = {}): number[] {
    const { pieces, registry, events } = this;
    const { scene, engine } = this.assembly;
    const parts = pieces.partsOf(index);
    if (parts.length === 0) return [];
    const body = pieces.wholeOf(index)!;
    const from = how.point ? toLocal(pieces.poseOf(index), how.point) : weighed(body, parts).center;
    const count = Math.min(how.count ?? registry.bodyOf(index)!.shatter?.pieces ?? USUAL_PIECES, pieces.room());
    const random = new Random(scene.world.seed + 7919 * registry.serials + 104729 * engine.steps);
    const before = registry.existingInstance(index)?.state.piece?.shatterings ?? 0;
    const made = pieces.replace(index, shattered(parts, from, count, random), before + 1, how.burst);
    if (made.length === 0 || !events.isHeard) return made;
    const event = Object.assign(events.announce('shatter', index, how.blow?.b ?? index), how.blow);
    // Rules take no notice of what has gone.
    event.a = made[0];
    if (!how.blow) event.b = made[0];
    return made;
  }

  private energyOf(indices: number[]): number {
    const { bodies, totals } = this.assembly.engine;
    return indices
      .filter((index) => bodies.isPresent(index) && bodies.isDynamic(index))
      .reduce((sum, index) => sum + totals.kineticEnergy(index) + totals.gravitationalEnergy(index), 0);
  }

  /**
   * Adds the velocity k·r to each piece, r being from their common centre, which changes neither momentum. That costs
   * k·Σm·v·r + k²·Σm·r²/2, and is paid out of the heat of this very step.
   */
  private scatter(): void {
    const { bodies, totals, ledger } = this.assembly.engine;
    for (const { pieces, striker, energy } of this.broken.splice(0)) {
      const lost = Math.min(energy - this.energyOf([...pieces, striker]), totals.dissipated() - this.heatBefore);
      const all = pieces.map((index) => ({ index, ...bodies.motionOf(index), mass: bodies.bulkOf(index).mass }));
      const sum = (term: (piece: (typeof all)[number]) => number): number =>
        all.reduce((total, piece) => total + piece.mass * term(piece), 0);
      const center = scale([sum(({ centerX }) => centerX), sum(({ centerY }) => centerY)], 1 / sum(() => 1));
      const armOf = ({ centerX, centerY }: (typeof all)[number]): Vec2 => subtract([centerX, centerY], center);
      const spread = sum((piece) => dot(armOf(piece), armOf(piece)));
      const parting = sum((piece) => dot(armOf(piece), [piece.vx, piece.vy]));
      if (!(lost > 0 && spread > 0)) continue;
      const rate = (Math.sqrt(parting * parting + 2 * spread * SCATTER * lost) - parting) / spread;
      for (const piece of all) bodies.setVelocity(piece.index, ...add([piece.vx, piece.vy], scale(armOf(piece), rate)));
      ledger.addWork(-SCATTER * lost);
      ledger.addHeat(-SCATTER * lost);
    }
  }

  private findFatalBlows(): boolean {
    const { blow, fatal, brittle } = this;
    const { events } = this.assembly.engine;
    const { instances } = this.registry;
    let slowest = Infinity;
    for (let place = 0; place < brittle.length; place++)
      slowest = Math.min(slowest, brittle[place].body.shatter!.speed);
    // One copy may have been given a speed of its own.
    for (let place = 0; place < instances.length && events.blowCount > 0; place++)
      slowest = Math.min(slowest, instances[place].body.shatter?.speed ?? Infinity);
    for (let index = 0; index < events.blowCount; index++) {
      events.readBlow(index, blow);
      if (blow.speed < slowest || !(blow.impulse > 0) || blow.a < 0 || blow.b < 0) continue;
      this.followBlow(blow.a, blow.b, 1);
      this.followBlow(blow.b, blow.a, -1);
    }
    return fatal.length > 0;
  }

  /** Into the body that is struck, and into any that it passes the blow on to, as a shard that lies on a pane does. */
  private followBlow(struck: number, striker: number, side: number): void {
    const { blow, touching } = this;
    const { bodies, contacts, events } = this.assembly.engine;
    if (this.isFatal(struck, striker)) this.keepBlow(struck, striker, side);
    if (!bodies.isDynamic(struck)) return;
    contacts.listOf(struck, touching);
    for (let place = 0; place < touching.count; place++) {
      const { other, normalX, normalY } = contacts.viewFrom(struck, touching.items[place]);
      const passed = side * events.impulseOf(touching.items[place]) * (normalX * blow.normalX + normalY * blow.normalY);
      if (passed > PASSED_ON * blow.impulse && other !== striker && this.isFatal(other, striker))
        this.keepBlow(other, striker, side);
    }
  }

  private keepBlow(a: number, b: number, side: number): void {
    const { x, y, normalX, normalY, impulse, speed, time } = this.blow;
    this.fatal.push({ a, b, x, y, normalX: side * normalX, normalY: side * normalY, impulse, speed, time });
  }

  /** A lighter striker must bring the energy that the body itself would have at its set speed. */
  private isFatal(index: number, striker: number): boolean {
    const { registry, blow } = this;
    const { bodies } = this.assembly.engine;
    const shatter = registry.bodyOf(index)?.shatter;
    if (!shatter || blow.speed < shatter.speed || this.spared.has(index)) return false;
    const state = registry.existingInstance(index)?.state;
    if (state?.piece && (state.piece.shatterings > shatter.again || state.age < GRACE)) return false;
    if (!bodies.isDynamic(striker)) return true;
    const soft = registry.softs.get(striker);
    const own = soft ? this.assembly.quantity(`${soft.id}.mass`)() : bodies.bulkOf(striker).mass;
    // What something heavier drives before it strikes with that one's mass.
    const mass = Math.max(own, blow.impulse / (2 * blow.speed));
    return mass * blow.speed * blow.speed >= bodies.bulkOf(index).mass * shatter.speed * shatter.speed;
  }
}
