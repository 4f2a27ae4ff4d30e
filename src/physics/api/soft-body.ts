import { atan2 } from '../../math/portable';
import { UNSET_FLOAT as UNSET } from '../../math/unboxed';
import { add, cross, dot, rotate, scale, subtract, type Vec2 } from '../../math/vec2';
import { ROLE } from '../codes';
import type { Attachment } from '../joints/create';
import { excludeNodesInside } from '../particles/nodes';
import { addSoftBody, setSoftMaterial, type SoftBodyDefinition, type SoftBodyMaterial } from '../soft/create';
import { skinHolds, SkinSweep } from '../soft/overlaps';
import { measureSoft, softEnergy, softPressure } from '../soft/queries';
import { alignRotation } from '../world/bodies';
import { exclude } from '../world/create';
import { pointOf } from '../world/queries';
import type { State } from '../world/state';
import type { BodyMeasure } from '../world/totals';
import { angularMomentum, gravitationalEnergy, kineticEnergy } from '../world/totals';

/** Where a point's values go within each `size` of them. */
type PointFormat = Readonly<Record<'x' | 'y' | 'stress' | 'size', number>>;

/** Its centre of mass and that point's velocity, and its angular momentum about that over its moment of inertia. */
type Motion = Record<'x' | 'y' | 'vx' | 'vy' | 'omega', number>;
const heading = new Float64Array(2);
const motion: Motion = { x: UNSET, y: UNSET, vx: UNSET, vy: UNSET, omega: UNSET };

/** Of its skin. */
type Extent = Record<'left' | 'right' | 'bottom' | 'top' | 'area', number>;
const extent: Extent = { left: UNSET, right: UNSET, bottom: UNSET, top: UNSET, area: UNSET };

/** A place as drawn, as a weighted sum of points of the mesh. */
type Blend = (place: Vec2) => [index: number, weight: number][];

const MOTION_COLUMNS = ['x', 'y', 'angle', 'cos', 'sin', 'vx', 'vy', 'omega', 'lastSubsteps'] as const;

/** What `engine.addSoftBody` returns. Its points are counted as in its mesh. */
export class SoftBody {
  /** Its nodes and patches, which are consecutive bodies of the engine. */
  readonly bodies: readonly number[];
  readonly sweep: SkinSweep;
  private readonly index: number;
  private restMiddle?: Vec2;
  private readonly firstPoint: number;
  private readonly endPoint: number;

  constructor(
    private readonly state: State,
    private readonly definition: SoftBodyDefinition,
  ) {
    const { softs } = state;
    const index = (this.index = addSoftBody(state, definition));
    this.firstPoint = softs.firstPoint[index];
    this.endPoint = this.firstPoint + softs.pointCount[index];
    this.bodies = Array.from({ length: softs.bodyCount[index] }, (_, place) => softs.firstBody[index] + place);
    this.sweep = new SkinSweep(state, index, definition.mesh.skins.flat().length);
  }

  /** For a place as drawn, in its own frame, which is to move with this point of its mesh. */
  attach(index: number, place: Vec2): Attachment {
    const { body, armX, armY } = this.state.points;
    const point = this.firstPoint + index;
    return {
      body: body[point],
      arm: add(subtract(place, this.definition.mesh.points[index]), [armX[point], armY[point]]),
    };
  }

  /** Lets what starts inside a body pass through it, or all of it through a rope's knot. `tied` is the node that holds that one. */
  passThrough(body: number, tied: number): void {
    const { state, bodies } = this;
    if (state.bodies.role[body] === ROLE.RIGID) excludeNodesInside(state, bodies[0], bodies.length, body, tied);
    else for (const node of bodies) exclude(state, node, body);
  }

  setMaterial(material: SoftBodyMaterial): void {
    setSoftMaterial(this.state, this.index, { ...this.definition, ...material });
  }

  /** What its strain and its gas hold beyond what they do as drawn, J. */
  energy(): number {
    return softEnergy(this.state, this.index);
  }

  /** That of its gas, or the mean over a solid, N/m. */
  pressure(): number {
    return softPressure(this.state, this.index);
  }

  /** Von Mises's stress in a solid, N/m, or the tension of the skin round a gas, N. */
  greatestStress(): number {
    measureSoft(this.state, this.index);
    let greatest = 0;
    for (let point = this.firstPoint; point < this.endPoint; point++)
      greatest = Math.max(greatest, this.state.points.stress[point]);
    return greatest;
  }

  kineticEnergy(): number {
    return this.total(kineticEnergy);
  }

  gravitationalEnergy(): number {
    return this.total(gravitationalEnergy);
  }

  /** About the origin. */
  angularMomentum(): number {
    return this.total(angularMomentum);
  }

  motion(): Readonly<Motion> {
    const { x, y, vx, vy, omega, mass, inertia } = this.state.bodies;
    const end = this.bodies[0] + this.bodies.length;
    motion.x = motion.y = motion.vx = motion.vy = motion.omega = 0;
    for (let body = this.bodies[0]; body < end; body++) {
      const share = mass[body] / this.definition.mass;
      motion.x += share * x[body];
      motion.y += share * y[body];
      motion.vx += share * vx[body];
      motion.vy += share * vy[body];
    }
    let moment = 0;
    for (let body = this.bodies[0]; body < end; body++) {
      const armX = x[body] - motion.x;
      const armY = y[body] - motion.y;
      motion.omega += mass[body] * (armX * vy[body] - armY * vx[body]) + inertia[body] * omega[body];
      moment += mass[body] * (armX * armX + armY * armY) + inertia[body];
    }
    motion.omega /= moment;
    return motion;
  }

  /** The turn from its own frame that best fits its points, from −π to π. */
  angle(): number {
    const [x, y] = this.heading();
    return atan2(y, x);
  }

  /** The x and y of a vector at that angle. The array is reused. */
  heading(): Float64Array {
    const { body, armX, armY } = this.state.points;
    const { x, y, cos, sin } = this.state.bodies;
    const center = this.motion();
    const { points } = this.definition.mesh;
    const middle = (this.restMiddle ??= scale(points.reduce(add), 1 / points.length));
    let sine = 0;
    let cosine = 0;
    for (let index = 0, point = this.firstPoint; index < points.length; index++, point++) {
      const own = body[point];
      const restX = points[index][0] - middle[0];
      const restY = points[index][1] - middle[1];
      const nowX = x[own] + cos[own] * armX[point] - sin[own] * armY[point] - center.x;
      const nowY = y[own] + sin[own] * armX[point] + cos[own] * armY[point] - center.y;
      sine += restX * nowY - restY * nowX;
      cosine += restX * nowX + restY * nowY;
    }
    heading[0] = cosine;
    heading[1] = sine;
    return heading;
  }

  holdsPoint([x, y]: Vec2): boolean {
    return skinHolds(this.state, this.index, x, y);
  }

  extent(): Readonly<Extent> {
    const { node, after } = this.state.points;
    const { x, y } = this.state.bodies;
    extent.left = extent.bottom = Infinity;
    extent.right = extent.top = -Infinity;
    extent.area = 0;
    for (let point = this.firstPoint; point < this.endPoint && after[point] >= 0; point++) {
      const from = node[point];
      const to = node[after[point]];
      extent.left = Math.min(extent.left, x[from]);
      extent.right = Math.max(extent.right, x[from]);
      extent.bottom = Math.min(extent.bottom, y[from]);
      extent.top = Math.max(extent.top, y[from]);
      extent.area += ((x[from] + x[to]) / 2 - x[this.bodies[0]]) * (y[to] - y[from]);
    }
    return extent;
  }

  /** The stress is zero unless it is asked for. */
  writePoints(values: Float64Array, start: number, format: PointFormat, withStress: boolean): void {
    if (withStress) measureSoft(this.state, this.index);
    const { body, armX, armY, stress } = this.state.points;
    const { x, y, cos, sin } = this.state.bodies;
    for (let point = this.firstPoint, at = start; point < this.endPoint; point++, at += format.size) {
      const own = body[point];
      values[at + format.x] = x[own] + cos[own] * armX[point] - sin[own] * armY[point];
      values[at + format.y] = y[own] + sin[own] * armX[point] + cos[own] * armY[point];
      values[at + format.stress] = withStress ? stress[point] : 0;
    }
  }

  /** Takes over from a soft body of the previous engine. With another mesh, `blend` finds each place in the old one. */
  carry(old: SoftBody, blend: Blend): void {
    const { bodies, points } = this.state;
    const [mesh, oldMesh] = [this.definition.mesh, old.definition.mesh];
    for (const body of this.bodies) bodies.jumps[body] = old.state.bodies.jumps[old.bodies[0]];
    if (JSON.stringify([mesh.points, mesh.patches]) === JSON.stringify([oldMesh.points, oldMesh.patches])) {
      this.bodies.forEach((body, place) => {
        for (const column of MOTION_COLUMNS) bodies[column][body] = old.state.bodies[column][old.bodies[place]];
      });
      return;
    }
    mesh.points.forEach((rest, index) => {
      const point = this.firstPoint + index;
      const place = subtract(rest, [points.armX[point], points.armY[point]]);
      this.put(
        points.body[point],
        index === mesh.hub && oldMesh.hub >= 0 ? old.stateAt([[oldMesh.hub, 1]]) : old.stateAt(blend(place)),
      );
    });
    // A node of skin on a patch goes where the patch now has its point.
    for (let point = this.firstPoint; point < this.endPoint; point++) {
      if (points.node[point] >= 0 && points.node[point] !== points.body[point])
        this.put(points.node[point], this.stateAt([[point - this.firstPoint, 1]]));
    }
  }

  private put(body: number, { position, velocity, angle, omega }: PointState): void {
    const { bodies } = this.state;
    [bodies.x[body], bodies.y[body], bodies.vx[body], bodies.vy[body]] = [...position, ...velocity];
    if (bodies.inertia[body] === 0) return;
    [bodies.angle[body], bodies.omega[body]] = [angle, omega];
    alignRotation(bodies, body);
  }

  private stateAt(blend: ReturnType<Blend>): PointState {
    const { state } = this;
    const { bodies, points } = state;
    const parts = blend.map(([index, weight]) => {
      const body = points.body[this.firstPoint + index];
      const arm: Vec2 = [points.armX[this.firstPoint + index], points.armY[this.firstPoint + index]];
      const [x, y] = rotate(arm, bodies.angle[body]);
      const velocity: Vec2 = [bodies.vx[body] - bodies.omega[body] * y, bodies.vy[body] + bodies.omega[body] * x];
      return { body, weight, rest: this.definition.mesh.points[index], position: pointOf(state, body, arm), velocity };
    });
    const [position, velocity] = (['position', 'velocity'] as const).map((key) =>
      parts.map((part) => scale(part[key], part.weight)).reduce(add),
    );
    const mean = (column: Float64Array): number =>
      parts.reduce((sum, { body, weight }) => sum + weight * column[body], 0);
    if (parts.every(({ body }) => bodies.inertia[body] > 0))
      return { position, velocity, angle: mean(bodies.angle), omega: mean(bodies.omega) };
    // The nodes round a gas do not turn, so a line across it tells.
    const [was, now] = (['rest', 'position'] as const).map((key) => subtract(parts.at(-1)![key], parts[0][key]));
    return { position, velocity, angle: atan2(cross(was, now), dot(was, now)), omega: this.motion().omega };
  }

  private total(measure: BodyMeasure): number {
    let sum = 0;
    for (let place = 0; place < this.bodies.length; place++) sum += measure(this.state, this.bodies[place]);
    return sum;
  }
}

interface PointState {
  position: Vec2;
  velocity: Vec2;
  angle: number;
  omega: number;
}
