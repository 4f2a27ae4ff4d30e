import { cos, sin } from '../../math/portable';
import { List } from '../../math/table';
import { UNSET_FLOAT as UNSET } from '../../math/unboxed';
import { add, dot, rotate, scale, subtract, type Vec2 } from '../../math/vec2';
import type { InertialForce } from '../../scene/force-quantities';
import { isFrameTurning, matterIds } from '../../scene/reference-frame';
import type { FramePlace } from '../frame';
import { Aggregate, type Lump } from './aggregate';
import { type Bodies, Members, WithMembers } from './members';

/** Where it was last seen; and at the start, where it was, its body's angle, and `extraKinetic`. */
const STATE = { x: 0, y: 1, angle: 2, startX: 3, startY: 4, startAngle: 5, startKinetic: 6, size: 7 };

/** ẑ × v. */
const across = ([x, y]: Vec2): Vec2 => [-y, x];

/**
 * The frame that a run is shown in. Its origin is a centre of mass. Its axes start as the world's, and may turn with
 * the body. With nothing left to follow, it stays where it is. It only reads the engine.
 */
export class ReferenceFrame extends WithMembers {
  // As of the last call of `measure`.
  x = UNSET;
  y = UNSET;
  angle = UNSET;
  vx = UNSET;
  vy = UNSET;
  omega = UNSET;
  cos = UNSET;
  sin = UNSET;
  jumps = 0;

  protected readonly parts: [Members];
  protected readonly state = new Float64Array(STATE.size);
  private readonly isTurning: boolean;
  private readonly world = new Aggregate();
  private readonly moving = new List();

  constructor(
    private readonly run: Bodies,
    private readonly id: string,
  ) {
    super();
    this.parts = [new Members(run, matterIds(run.assembly.scene, id))];
    this.isTurning = isFrameTurning(run.assembly.scene);
  }

  measure(): this {
    const { state } = this;
    const whole = this.parts[0].measure();
    const isThere = whole.mass > 0;
    this.x = isThere ? whole.x : state[STATE.x];
    this.y = isThere ? whole.y : state[STATE.y];
    this.vx = isThere ? whole.vx : 0;
    this.vy = isThere ? whole.vy : 0;
    this.angle = state[STATE.angle];
    this.omega = 0;
    this.jumps = whole.jumps;
    if (isThere && this.isTurning) {
      const { bodies } = this.run.assembly.engine;
      const body = this.parts[0].list().items[0];
      this.angle = bodies.poseOf(body).angle - state[STATE.startAngle];
      this.omega = bodies.motionOf(body).omega;
    }
    this.cos = this.isTurning ? cos(this.angle) : 1;
    this.sin = this.isTurning ? sin(this.angle) : 0;
    return this;
  }

  /** For drawing. */
  place(): FramePlace {
    const { x, y, angle, jumps, state } = this.measure();
    return { x, y, angle, jumps, start: [state[STATE.startX], state[STATE.startY]] };
  }

  /** A vector's components along the frame's axes. */
  alongAxes(vector: Vec2): Vec2 {
    return rotate(vector, -this.angle);
  }

  /** What a body at this place has of this velocity in the frame, v − V − Ω × r. It is along the world's axes. */
  relativeVelocity({ x, y, vx, vy }: Lump): Vec2 {
    return subtract([vx - this.vx, vy - this.vy], scale(across([x - this.x, y - this.y]), this.omega));
  }

  /**
   * What the frame's own motion adds to a body's acceleration, along the world's axes: −A, Ω²r, −2Ω × v′ and −Ω̇ × r.
   * Times its mass, these are the inertial forces.
   */
  inertialAccelerations(body: Lump): Record<InertialForce, Vec2> {
    const [members] = this.parts;
    const isThere = members.list().count > 0;
    const arm: Vec2 = [body.x - this.x, body.y - this.y];
    return {
      inertial: isThere ? scale(members.acceleration(), -1) : [0, 0],
      centrifugal: scale(arm, this.omega * this.omega),
      coriolis: scale(across(this.relativeVelocity(body)), -2 * this.omega),
      euler: scale(across(arm), isThere && this.isTurning ? -members.angularAcceleration() : 0),
    };
  }

  relativeAcceleration(body: Lump, onGround: Vec2): Vec2 {
    return Object.values(this.inertialAccelerations(body)).reduce(add, onGround);
  }

  /** The kinetic energy of the motion about a centre of mass, once the frame's turning is taken out. */
  internalKinetic({ internal, spin, inertia }: Lump): number {
    return internal - this.omega * (spin - (inertia * this.omega) / 2);
  }

  kinetic(body: Lump): number {
    const velocity = this.relativeVelocity(body);
    return body.mass > 0 ? this.internalKinetic(body) + (body.mass * dot(velocity, velocity)) / 2 : 0;
  }

  /** All that forces can move. The result is reused. */
  everything(): Aggregate {
    const { engine } = this.run.assembly;
    this.moving.count = 0;
    for (let body = 0; body < engine.bodies.count; body++)
      if (engine.bodies.isPresent(body) && engine.bodies.isDynamic(body)) this.moving.push(body);
    return this.world.measure(engine, this.moving);
  }

  /** How much more kinetic energy the world has in the frame than on the ground. */
  extraKinetic(): number {
    const world = this.everything();
    return this.kinetic(world) - world.kinetic;
  }

  /**
   * The work that is done in the frame and not on the ground: by inertial forces, and by floors and fields, which here
   * are moving. Heat and potential energy are the same in every frame, so it is all that `extraKinetic` has gained.
   */
  extraWork(): number {
    return this.extraKinetic() - this.state[STATE.startKinetic];
  }

  override resume(): void {
    super.resume();
    if (this.run.assembly.engine.steps > 0) return;
    const { state } = this;
    state.fill(0);
    state[STATE.startAngle] = this.measure().angle;
    this.afterStep();
    [state[STATE.startX], state[STATE.startY]] = [this.x, this.y];
    state[STATE.startKinetic] = this.extraKinetic();
  }

  override beforeStep(): void {
    super.beforeStep();
    this.afterStep();
  }

  afterStep(): void {
    const { state } = this.measure();
    state[STATE.x] = this.x;
    state[STATE.y] = this.y;
    state[STATE.angle] = this.angle;
  }

  override carryFrom(previous: this, renumbered: Map<number, number>): void {
    if (previous.id === this.id && previous.isTurning === this.isTurning) super.carryFrom(previous, renumbered);
  }
}
