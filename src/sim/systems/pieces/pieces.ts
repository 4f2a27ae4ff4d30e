import { distanceToPart, type Fragment, type Part, sizeOf } from '../../../math/fracture';
import { add, type Pose, rotate, scale, subtract, type Vec2 } from '../../../math/vec2';
import type { Body } from '../../../scene/kinds/body';
import { bodyMass } from '../../../scene/mass';
import { outlineOf, partsOf, shareOut, weighed } from '../../../scene/pieces';
import type { Assembly } from '../../assembly';
import type { Instance } from '../../instances/instance';
import type { InstanceRegistry } from '../../instances/registry';
import type { System } from '../../system';
import type { Settings } from '../formulas/settings';

/** In a run at one time. Past this the oldest go. */
export const MAX_PIECES = 1000;
/** Of a body's size: how much farther an anchor may be from a piece than from the body, since curves become polygons. */
const ANCHOR_SLACK = 0.01;
/** What a rule has set on one body, and its pieces keep. Its variables start afresh, or `health <= 0` would hold of each. */
const INHERITED =
  /^(color|tag|hidden|sprite|texture|shatter|friction|staticFriction|restitution|gravityScale|layers|collidesWith|collisionGroup|sensor)\b/;

const distanceTo = (parts: readonly Part[], point: Vec2): number =>
  parts.reduce((least, part) => Math.min(least, distanceToPart(part, point)), Infinity);

/** Puts pieces in the place of bodies, and takes them away again. A piece is a copy of its body, with shapes of its own. */
export class Pieces implements System {
  readonly stopsWithGame = true;

  constructor(
    private readonly assembly: Assembly,
    private readonly registry: InstanceRegistry,
    private readonly settings: Settings,
  ) {
    registry.beforeRespawn = (index): boolean => this.mend(index);
  }

  /** The body as it was before it broke, as it shares it with its copies. */
  wholeOf(index: number): Body | undefined {
    return this.registry.prototypeOf(index)?.body;
  }

  poseOf(index: number): Pose {
    const { x, y, angle } = this.assembly.engine.bodies.poseOf(index);
    return { position: [x, y], angle };
  }

  /** In its own frame. None for what is absent, or no rigid body. */
  partsOf(index: number): Part[] {
    const body = this.assembly.engine.bodies.isPresent(index) && this.wholeOf(index);
    const state = this.registry.existingInstance(index)?.state;
    return body ? partsOf(body, state?.piece?.outline, state?.scale) : [];
  }

  /** How many more there can be in this step, whose own are not taken away to make room. */
  room(): number {
    return MAX_PIECES - this.alive().filter(({ state }) => state.age === 0).length;
  }

  /**
   * The pieces go on as the body was moving, and `burst` adds that speed outwards at the farthest of them. Returns them, or
   * none if there would not be two.
   */
  replace(index: number, fragments: Fragment[], shatterings: number, burst = 0): number[] {
    const { registry } = this;
    const { bodies, ledger, totals, heirs } = this.assembly.engine;
    const body = this.wholeOf(index)!;
    const made = fragments.map((parts) => ({ parts, ...weighed(body, parts) })).filter(({ mass }) => mass > 0);
    if (made.length < 2 || made.length > this.room()) return [];
    const old = this.alive().filter((piece) => piece.index !== index && piece.state.age > 0);
    const excess = old.length + made.length - this.room();
    for (const piece of old.slice(0, Math.max(0, excess))) registry.remove(piece.index);

    const [pose, isDynamic] = [this.poseOf(index), bodies.isDynamic(index)];
    const { mass, inertia } = bodies.bulkOf(index);
    const { vx, vy, omega } = bodies.motionOf(index);
    const pivot = scale(bodies.attachLocal(index).arm, -1);
    const center = isDynamic ? pivot : bodyMass(body).center;
    const together = shareOut({ mass, center, inertia }, made);
    const spin = isDynamic ? (omega * inertia) / together : omega;
    const reach = Math.max(
      ...made.map((piece) => Math.abs(piece.center[0] - center[0]) + Math.abs(piece.center[1] - center[1])),
    );
    const state = registry.existingInstance(index)?.state;
    const isOfOriginal = state?.piece?.isOfOriginal ?? !state?.serial;

    const inherited = Object.entries(state?.own ?? {}).filter(([field]) => INHERITED.test(field));

    // It is booked as one edit, since in between the body and its pieces are all there.
    const before = totals.energy();
    ledger.isOpen = false;
    const pieces = made.map(({ parts, ...bulk }) => {
      const [x, y] = rotate(subtract(bulk.center, pivot), pose.angle);
      const outwards = scale(rotate(subtract(bulk.center, center), pose.angle), burst / reach);
      const velocity = add([vx - spin * y, vy + spin * x], outwards);
      const piece = { ...bulk, outline: outlineOf(parts), shatterings, isOfOriginal };
      const { index: own } = registry.spawn(registry.prototypeOf(index)!, { ...pose, velocity }, piece);
      bodies.setSpin(own, spin);
      for (const [field, value] of inherited) this.settings.setOne(own, field, value);
      return own;
    });
    heirs.handOver(index, (point) =>
      nearest(
        pieces,
        made.map(({ parts }) => distanceTo(parts, point)),
      ),
    );
    registry.remove(index);
    ledger.isOpen = true;
    const heat = isDynamic ? (inertia * omega * (omega - spin)) / 2 : 0;
    ledger.addHeat(heat);
    ledger.addWork(totals.energy() - before + heat);
    return pieces;
  }

  afterStep(): void {
    const { registry } = this;
    for (let place = 0; place < registry.instances.length; place++) {
      const { state } = registry.instances[place];
      if (state.piece && state.age > (this.wholeOf(state.index)?.shatter?.life ?? Infinity))
        registry.remove(state.index);
    }
  }

  /** The new run's joints were built on the whole bodies. An anchor whose piece has been removed stays on that. */
  carryFrom(): void {
    const { bodies, heirs } = this.assembly.engine;
    const broken = new Set(this.alive().flatMap(({ state }) => (state.piece!.isOfOriginal ? state.model : [])));
    for (const model of broken) {
      if (bodies.isPresent(model)) continue;
      const [whole, pieces] = [partsOf(this.wholeOf(model)!), this.piecesOf(model)];
      heirs.handOver(model, (point) => {
        const distances = pieces.map((piece) => distanceTo(this.partsOf(piece), point));
        const isHeld =
          whole.length > 0 && Math.min(...distances) <= distanceTo(whole, point) + ANCHOR_SLACK * sizeOf(whole);
        return isHeld ? nearest(pieces, distances) : -1;
      });
    }
  }

  private alive(): Instance[] {
    const { bodies } = this.assembly.engine;
    return this.registry.instances.filter(({ state }) => state.piece && bodies.isPresent(state.index));
  }

  /** Those of the body itself, and not of its copies. */
  piecesOf(model: number): number[] {
    return this.alive().flatMap(({ state }) => (state.model === model && state.piece!.isOfOriginal ? state.index : []));
  }

  /** Removes the pieces of these bodies, which get their connectors back. Returns whether there were any. */
  takeAway(models: readonly number[]): boolean {
    const pieces = models.flatMap((model) => this.piecesOf(model));
    for (const piece of pieces) {
      this.registry.remove(piece);
      this.assembly.engine.heirs.handBack(piece);
    }
    return pieces.length > 0;
  }

  /** Before a respawn: takes away the pieces of the body, and of all that is joined to it. A piece itself is only removed. */
  private mend(index: number): boolean {
    const { registry } = this;
    const { bodies } = this.assembly.engine;
    const stateOf = (body: number): Instance['state'] | undefined => registry.existingInstance(body)?.state;
    if (stateOf(index)?.piece) {
      registry.remove(index);
      return false;
    }
    while (this.alive().length > 0) {
      bodies.groups.find(index, true);
      const members = bodies.groups
        .list()
        .map((body) => (stateOf(body)?.piece?.isOfOriginal ? bodies.modelOf(body) : body));
      if (!this.takeAway([...new Set(members)])) break;
    }
    return true;
  }
}

const nearest = (pieces: number[], distances: number[]): number => pieces[distances.indexOf(Math.min(...distances))];
