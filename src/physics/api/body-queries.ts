import { UNSET_FLOAT as UNSET } from '../../math/unboxed';
import { distance, subtract, type Vec2 } from '../../math/vec2';
import { MOTION, ROLE } from '../codes';
import type { Attachment, Ends } from '../joints/create';
import { originX, originY } from '../world/bodies';
import { armTo, distanceToBody, pointOf } from '../world/queries';
import { VERTEX } from '../world/shapes';
import type { State } from '../world/state';

/** Where a body's own frame is. */
interface Pose {
  x: number;
  y: number;
  angle: number;
  cos: number;
  sin: number;
}

/** Of a body's centre of mass. */
interface Motion {
  centerX: number;
  centerY: number;
  vx: number;
  vy: number;
  omega: number;
  /** What applied forces alone would give, or a kinematic body's driver. */
  ax: number;
  ay: number;
}

interface Bulk {
  mass: number;
  inertia: number;
  gravityScale: number;
  /** The width of its thickest shape; zero for a point mass. */
  size: number;
  /** From its centre of mass to its farthest corner; zero for a centred disc. */
  swing: number;
}

/** Where a body's values go. `x` and `y` are of its origin, and `named` is `usedNamedIntegrator`. Flags are 0 or 1. */
type BodyFormat = Readonly<
  Record<'present' | 'jumps' | 'x' | 'y' | 'angle' | 'vx' | 'vy' | 'omega' | 'asleep' | 'named', number>
>;

const pose: Pose = { x: UNSET, y: UNSET, angle: UNSET, cos: UNSET, sin: UNSET };
const motion: Motion = { centerX: UNSET, centerY: UNSET, vx: UNSET, vy: UNSET, omega: UNSET, ax: UNSET, ay: UNSET };
const bulk: Bulk = { mass: UNSET, inertia: UNSET, gravityScale: UNSET, size: UNSET, swing: UNSET };

/** The half of `engine.bodies` that only reads. The nodes of ropes and cloth are bodies too. */
export class BodyQueries {
  constructor(protected readonly state: State) {}

  /** Every body is less than this. Some may be absent. */
  get count(): number {
    return this.state.bodies.count;
  }

  isPresent(body: number): boolean {
    return this.state.bodies.present[body] === 1;
  }

  isStatic(body: number): boolean {
    return this.state.bodies.motion[body] === MOTION.STATIC;
  }

  isDynamic(body: number): boolean {
    return this.state.bodies.motion[body] === MOTION.DYNAMIC;
  }

  /** Whether forces can turn it. */
  canTurn(body: number): boolean {
    return this.state.bodies.inverseInertia[body] > 0;
  }

  /** Of a rope, a cloth or a soft body. */
  isNode(body: number): boolean {
    return this.state.bodies.role[body] !== ROLE.RIGID;
  }

  isOfSoftBody(body: number): boolean {
    return this.state.bodies.role[body] === ROLE.SOFT_NODE;
  }

  /** A static body always is. */
  isAsleep(body: number): boolean {
    return this.state.bodies.asleep[body] === 1;
  }

  /** Whether its last step was made by the integrator that the settings name, and not by the constraint solver. */
  usedNamedIntegrator(body: number): boolean {
    return this.state.bodies.named[body] === 1;
  }

  /** The body that it is a copy of, or itself. */
  modelOf(body: number): number {
    return this.state.bodies.model[body];
  }

  /** Grows whenever it is put somewhere without passing through the places between. */
  jumpsOf(body: number): number {
    return this.state.bodies.jumps[body];
  }

  /** The collision layers of the shape that was added last, if it has any shape. */
  layersOf(body: number): number | undefined {
    const shape = this.state.bodies.firstShape[this.isOfSoftBody(body) ? this.modelOf(body) : body];
    return shape < 0 ? undefined : this.state.shapes.layers[shape];
  }

  poseOf(body: number): Readonly<Pose> {
    const { bodies } = this.state;
    pose.x = originX(bodies, body);
    pose.y = originY(bodies, body);
    pose.angle = bodies.angle[body];
    pose.cos = bodies.cos[body];
    pose.sin = bodies.sin[body];
    return pose;
  }

  motionOf(body: number): Readonly<Motion> {
    const { bodies } = this.state;
    motion.centerX = bodies.x[body];
    motion.centerY = bodies.y[body];
    motion.vx = bodies.vx[body];
    motion.vy = bodies.vy[body];
    motion.omega = bodies.omega[body];
    motion.ax = bodies.ax[body];
    motion.ay = bodies.ay[body];
    return motion;
  }

  bulkOf(body: number): Readonly<Bulk> {
    const { bodies } = this.state;
    bulk.mass = bodies.mass[body];
    bulk.inertia = bodies.inertia[body];
    bulk.gravityScale = bodies.gravityScale[body];
    bulk.size = bodies.size[body];
    bulk.swing = bodies.swing[body];
    return bulk;
  }

  /** All that a picture needs, in one call. Here a static body does not count as asleep. */
  write(body: number, values: Float64Array, at: number, format: BodyFormat): void {
    const { bodies } = this.state;
    values[at + format.present] = bodies.present[body];
    values[at + format.jumps] = bodies.jumps[body];
    values[at + format.x] = originX(bodies, body);
    values[at + format.y] = originY(bodies, body);
    values[at + format.angle] = bodies.angle[body];
    values[at + format.vx] = bodies.vx[body];
    values[at + format.vy] = bodies.vy[body];
    values[at + format.omega] = bodies.omega[body];
    values[at + format.asleep] = bodies.motion[body] === MOTION.STATIC ? 0 : bodies.asleep[body];
    values[at + format.named] = bodies.named[body];
  }

  /** Its origin, as a point to keep. */
  positionOf(body: number): Vec2 {
    const { x, y } = this.poseOf(body);
    return [x, y];
  }

  /** How far its shapes reach from its centre of mass along a unit vector of the world. */
  extentOf(body: number, directionX: number, directionY: number): number {
    const { bodies, shapes, vertices } = this.state;
    const alongX = directionX * bodies.cos[body] + directionY * bodies.sin[body];
    const alongY = directionY * bodies.cos[body] - directionX * bodies.sin[body];
    let farthest = 0;
    for (let shape = bodies.firstShape[body]; shape >= 0; shape = shapes.next[shape]) {
      for (let vertex = 0; vertex < shapes.vertexCount[shape]; vertex++) {
        const at = (shapes.firstVertex[shape] + vertex) * VERTEX.VERTEX_WIDTH;
        const reach = alongX * vertices.values[at + VERTEX.X] + alongY * vertices.values[at + VERTEX.Y];
        farthest = Math.max(farthest, reach + shapes.radius[shape]);
      }
    }
    return farthest;
  }

  /** The static bodies with a shape within `margin` of the point. */
  wallsAt(point: Vec2, margin: number): number[] {
    const walls: number[] = [];
    for (let body = 0; body < this.count; body++) {
      const isWall = this.isStatic(body) && !this.isNode(body) && this.state.bodies.firstShape[body] >= 0;
      if (isWall && distanceToBody(this.state, body, point) <= margin) walls.push(body);
    }
    return walls;
  }

  /** For a point given in the body's own frame. */
  attachLocal(body: number, point: Vec2 = [0, 0]): Attachment {
    const { centerX, centerY } = this.state.bodies;
    return { body, arm: subtract(point, [centerX[body], centerY[body]]) };
  }

  /** For the point of the body that is now at this point of the world. */
  attachWorld(body: number, point: Vec2): Attachment {
    return { body, arm: armTo(this.state, body, point) };
  }

  worldPoint({ body, arm }: Attachment): Vec2 {
    return pointOf(this.state, body, arm);
  }

  distanceBetween({ a, b }: Ends): number {
    return distance(this.worldPoint(a), this.worldPoint(b));
  }
}
