import { type Attachment, Engine, GROUND, type Resistance } from '../physics';
import type { Anchor } from '../scene/anchor';
import { trackedPoses } from '../scene/formula/changing';
import type { Body } from '../scene/kinds/body';
import type { Scene } from '../scene/scene';
import type { SimObject } from './object';
import type { System } from './system';
import { LiveObjects } from './systems/formulas/live-objects';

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
  readonly live: LiveObjects;
  /** The bodies that formulas move. The engine has them as kinematic, even if they are static. */
  readonly tracked: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** By id, in the scene's order, and then `world`. */
  readonly objects = new Map<string, SimObject>();
  /** In the order in which they run. */
  readonly systems: System[] = [];
  readonly owners: Owners = { bodies: [], joints: [], springs: [], generators: [] };
  /** The objects that edits have added since the last step, and that are therefore not yet under way. */
  readonly newcomers = new Set<string>();

  constructor(
    readonly scene: Scene,
    /** The engine to read the forces of contacts and joints from. At the start or an edit it is another, a moment ahead. */
    readonly loaded: () => Engine,
    /** A reader for a name such as `ball.x`. Ask for it once all objects exist. */
    readonly quantity: (name: string) => () => number,
  ) {
    const { gravity, air, timeStep, substeps, integrator, sleep } = scene.world;
    const [windX, windY] = air?.wind ?? [0, 0];
    this.live = new LiveObjects(scene);
    this.tracked = trackedPoses(scene);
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
  }

  /** Those of one kind, in the scene's order. */
  objectsOf<Found extends SimObject>(kind: abstract new (...args: never[]) => Found): Found[] {
    return [...this.objects.values()].filter((object) => object instanceof kind) as Found[];
  }

  /** The system of this class, if the scene has a use for one. */
  system<Found extends System>(kind: abstract new (...args: never[]) => Found): Found | undefined {
    for (let place = 0; place < this.systems.length; place++)
      if (this.systems[place] instanceof kind) return this.systems[place] as Found;
    return undefined;
  }

  /** Runs `build`, and notes that whatever it adds to the engine belongs to `id`. */
  owning<Result>(id: string, build: () => Result): Result {
    const { engine, owners } = this;
    const before = engine.counters();
    const result = build();
    const after = engine.counters();
    for (const key of ['bodies', 'joints', 'springs', 'generators'] as const) {
      for (let index = before[key]; index < after[key]; index++) owners[key][index] = id;
    }
    return result;
  }

  /** A copy answers to the id of the body that it is a copy of. Undefined for the ground and the world's walls. */
  idOfBody(body: number): string | undefined {
    return this.owners.bodies[this.engine.bodies.modelOf(body)];
  }

  attach(anchor: Anchor, by?: string): Attachment {
    const object = anchor.object === undefined ? undefined : this.objects.get(anchor.object);
    return object?.attach?.(anchor, by) ?? { body: GROUND, arm: anchor.point ?? [0, 0] };
  }

  /** Call it for the two ends of any connector: the stretch of a rope or cloth inside a body that it is tied to ignores that body. */
  tie(a: Attachment, b: Attachment): void {
    const { bodies } = this.engine;
    // Of a soft body and a rope, the soft body is told.
    const [first, second] = [a, b].map(({ body }) => Number(bodies.isNode(body)) + Number(bodies.isOfSoftBody(body)));
    if (first === second) return;
    const [node, body] = first > second ? [a.body, b.body] : [b.body, a.body];
    this.objects.get(this.owners.bodies[node])?.passThrough?.(body, node);
  }

  /** The world's air drag and ground friction, or the body's own where it has any. */
  resistance(body?: Pick<Body, 'air' | 'groundFriction'>): Resistance {
    const world = this.live.get(this.scene.world);
    const air = body?.air ?? world.air;
    const groundFriction = body?.groundFriction ?? world.groundFriction;
    return { linearDrag: air?.linear ?? 0, quadraticDrag: air?.quadratic ?? 0, groundFriction };
  }
}
