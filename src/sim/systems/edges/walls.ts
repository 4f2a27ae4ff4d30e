import type { Vec2 } from '../../../math/vec2';
import { type EdgeBehaviour, type Edges, SIDES } from '../../../scene/surroundings';
import type { Context } from '../../context';
import type { InstanceRegistry, Prototype } from '../../instances/registry';
import type { System } from '../../system';
import { axisOf, behaviourAt, outwardOf, spanOf } from './edge-rules';

/** In spans of the world: a wall goes on this far, for the sake of a body that has left by an open side. */
const WALL_REACH = 50;

export const isSolid = (behaviour: EdgeBehaviour): boolean => behaviour === 'bounce' || behaviour === 'stop';

export function meetsWalls({ body }: Prototype): boolean {
  const isFiltered = body.layers === 0 || body.collidesWith === 0;
  return body.motion === 'dynamic' && body.shapes.length > 0 && !body.sensor && !isFiltered;
}

/** A solid edge is a frictionless wall in the engine, so that bodies bounce exactly and pile up on it. */
export class Walls implements System {
  /** The side of each wall, by its body in the engine. */
  readonly sides = new Map<number, number>();

  constructor(
    readonly edges: Edges,
    private readonly context: Context,
    private readonly registry: InstanceRegistry,
  ) {}

  connect(): void {
    const { edges, registry } = this;
    const prototypes = [...registry.allPrototypes()].filter(({ body }) => body.motion === 'dynamic');
    SIDES.forEach((_, side) => {
      const needed = new Set([
        behaviourAt(edges, side),
        ...prototypes.map((prototype) => this.behaviourOf(prototype, side)),
      ]);
      for (const behaviour of needed) if (isSolid(behaviour)) this.buildWall(side, behaviour);
    });
  }

  carryFrom(previous: Walls, renumbered: Map<number, number>): void {
    for (const [from, side] of previous.sides)
      for (const [to, same] of this.sides) if (same === side) renumbered.set(from, to);
  }

  behaviourOf({ body }: Pick<Prototype, 'body'>, side: number): EdgeBehaviour {
    return body.atEdges ?? behaviourAt(this.edges, side);
  }

  private buildWall(side: number, behaviour: EdgeBehaviour): void {
    const { edges } = this;
    const { engine } = this.context;
    const half: Vec2 = [WALL_REACH * edges.width, WALL_REACH * edges.height];
    const position: Vec2 = [...edges.center];
    half[axisOf(side)] = spanOf(edges, side) / 2;
    position[axisOf(side)] += outwardOf(side) * spanOf(edges, side);
    const [x, y] = half;
    const others = engine.bodies.count;
    const wall = engine.bodies.add({ motion: 'static', position, mass: 0 });
    const restitution = behaviour === 'bounce' ? 1 : 0;
    const material = { friction: 0, staticFriction: 0, restitution, rollingResistance: 0, surfaceSpeed: 0 };
    const filter = { sensor: false, layers: -1, collidesWith: -1, collisionGroup: 0 };
    // prettier-ignore
    engine.bodies.addShape(wall, { points: [[-x, -y], [x, -y], [x, y], [-x, y]], radius: 0 }, { ...material, ...filter });
    this.sides.set(wall, side);
    for (let index = 0; index < others; index++) {
      const prototype = this.registry.prototypeOf(index);
      const own = prototype ? this.behaviourOf(prototype, side) : behaviourAt(edges, side);
      if (own !== behaviour || (prototype && !meetsWalls(prototype))) engine.contacts.exclude(wall, index);
      else if (prototype) engine.contacts.setPair(wall, index, { restitution });
    }
  }
}
