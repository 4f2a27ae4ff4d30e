import { subtract, type Vec2 } from '../math/vec2';
import { ROLE } from '../physics/world/bodies';
import { GROUND } from '../physics/world/create';
import { Engine } from '../physics/engine';
import { Grab } from '../physics/joints/grab';
import type { Attachment } from '../physics/joints/create';
import type { Anchor } from '../scene/anchor';
import type { Scene } from '../scene/scene';
import type { SimObject } from './object';
import type { System } from './system';

/** The id of the object that each thing in the engine belongs to, by its index. */
export interface Owners {
  bodies: string[];
  joints: string[];
  springs: string[];
  generators: string[];
}

/** The scene, the engine that runs it, and which of the one is which of the other. */
export class Assembly {
  readonly engine: Engine;
  readonly grab: Grab;
  /** By id, in the scene's order, and then `world`. */
  readonly objects = new Map<string, SimObject>();
  /** In the order in which they run. */
  readonly systems: System[] = [];
  readonly owners: Owners = { bodies: [], joints: [], springs: [], generators: [] };

  constructor(
    readonly scene: Scene,
    /** The engine to read the forces of contacts and joints from. Before the first step it is another, a moment ahead. */
    readonly loaded: () => Engine,
    /** A reader for a name such as `ball.x`. Ask for it once all objects exist. */
    readonly quantity: (name: string) => () => number,
  ) {
    const { gravity, air, timeStep, substeps, integrator, sleep } = scene.world;
    const [windX, windY] = air?.wind ?? [0, 0];
    this.engine = new Engine({
      gravityX: gravity[0],
      gravityY: gravity[1],
      windX,
      windY,
      timeStep,
      substeps: substeps === 'auto' ? 0 : substeps,
      integrator,
      sleep,
    });
    this.grab = new Grab(this.engine);
  }

  /** Those of one kind, in the scene's order. */
  objectsOf<Found extends SimObject>(kind: abstract new (...args: never[]) => Found): Found[] {
    return [...this.objects.values()].filter((object) => object instanceof kind) as Found[];
  }

  /** Runs `build`, and notes that whatever it adds to the engine belongs to `id`. */
  owning<Result>(id: string, build: () => Result): Result {
    const { engine, owners } = this;
    const counts = (): number[] => [
      engine.bodies.count,
      engine.joints.count,
      engine.springs.count,
      engine.generators.length,
    ];
    const before = counts();
    const result = build();
    const after = counts();
    [owners.bodies, owners.joints, owners.springs, owners.generators].forEach((ids, table) => {
      for (let index = before[table]; index < after[table]; index++) ids[index] = id;
    });
    return result;
  }

  /** A copy answers to the id of the body that it is a copy of. Undefined for the ground and the world's walls. */
  idOfBody(body: number): string | undefined {
    return this.owners.bodies[this.engine.bodies.model[body]];
  }

  attach(anchor: Anchor): Attachment {
    const object = anchor.object === undefined ? undefined : this.objects.get(anchor.object);
    return object?.attach?.(anchor) ?? { body: GROUND, arm: anchor.point ?? [0, 0] };
  }

  /** A point given in a body's own frame. */
  attachAt(body: number, point: Vec2 = [0, 0]): Attachment {
    const { centerX, centerY } = this.engine.bodies;
    return { body, arm: subtract(point, [centerX[body], centerY[body]]) };
  }

  /** Call it for the two ends of any connector: the stretch of a rope or cloth inside a body that it is tied to ignores that body. */
  tie(a: Attachment, b: Attachment): void {
    const { role } = this.engine.bodies;
    if ((role[a.body] === ROLE.RIGID) === (role[b.body] === ROLE.RIGID)) return;
    const [node, body] = role[a.body] === ROLE.RIGID ? [b.body, a.body] : [a.body, b.body];
    this.objects.get(this.owners.bodies[node])?.passThrough?.(body, node);
  }

  /** Gives a body its share of the world's air drag, and the ground's friction. */
  exposeToWorld(body: number, share = 1): void {
    const { bodies } = this.engine;
    const { air, groundFriction } = this.scene.world;
    bodies.linearDrag[body] = share * (air?.linear ?? 0);
    bodies.quadraticDrag[body] = share * (air?.quadratic ?? 0);
    bodies.groundFriction[body] = groundFriction;
  }
}
