// Adds bodies, shapes and springs to a run, at its start or between its steps.
import type { Hull } from '../../math/hull';
import type { Surface } from '../../math/surface';
import { distance, normalize, subtract, type Vec2 } from '../../math/vec2';
import { CURVE, FORM, MOTION, ROLE } from '../codes';
import type { Attachment } from '../joints/create';
import { alignRotation } from './bodies';
import { emptyBox, VERTEX } from './shapes';
import { pairKey, type State } from './state';

/** The body that stands for the world: static, at the origin, and always the first. */
export const GROUND = 0;

export const MOTIONS = { static: MOTION.STATIC, kinematic: MOTION.KINEMATIC, dynamic: MOTION.DYNAMIC } as const;

/** What the air and the ground take from a body's motion. */
export interface Resistance {
  /** In N·s/m and N·s²/m². */
  linearDrag: number;
  quadraticDrag: number;
  /** A deceleration, m/s². */
  groundFriction: number;
}

export interface BodyDefinition extends Partial<Resistance> {
  motion: keyof typeof MOTIONS;
  /** Of its origin. */
  position: Vec2;
  angle?: number;
  velocity?: Vec2;
  omega?: number;
  mass: number;
  inertia?: number;
  /** The centre of mass in the body's frame. */
  center?: Vec2;
  fixedRotation?: boolean;
  gravityScale?: number;
  /** In 1/s. */
  angularDamping?: number;
  /** A lasting force, in the world's frame unless it turns with the body. */
  force?: Vec2;
  forceTurns?: boolean;
  torque?: number;
  /** The body that it is a copy of, whose exclusions and pair coefficients it shares. */
  model?: number;
}

export function setMass(state: State, body: number, mass: number, inertia: number, fixedRotation = false): void {
  const { bodies } = state;
  const isDynamic = bodies.motion[body] === MOTION.DYNAMIC;
  bodies.mass[body] = mass;
  bodies.inertia[body] = inertia;
  bodies.inverseMass[body] = isDynamic ? 1 / mass : 0;
  bodies.inverseInertia[body] = isDynamic && inertia > 0 && !fixedRotation ? 1 / inertia : 0;
}

export function setResistance({ bodies }: State, body: number, resistance: Partial<Resistance>): void {
  bodies.linearDrag[body] = resistance.linearDrag ?? 0;
  bodies.quadraticDrag[body] = resistance.quadraticDrag ?? 0;
  bodies.groundFriction[body] = resistance.groundFriction ?? 0;
}

function setOwnForces({ bodies }: State, body: number, definition: BodyDefinition): void {
  bodies.gravityScale[body] = definition.gravityScale ?? 1;
  bodies.angularDamping[body] = definition.angularDamping ?? 0;
  bodies.forceX[body] = definition.force?.[0] ?? 0;
  bodies.forceY[body] = definition.force?.[1] ?? 0;
  bodies.forceTurns[body] = definition.forceTurns ? 1 : 0;
  bodies.torque[body] = definition.torque ?? 0;
}

export function addBody(state: State, definition: BodyDefinition, role: number = ROLE.RIGID): number {
  const { bodies, freeBodies } = state;
  const isReused = freeBodies.count > 0 && role === ROLE.RIGID;
  const body = isReused ? freeBodies.items[--freeBodies.count] : bodies.add();
  const jumps = isReused ? bodies.jumps[body] + 1 : 0;
  if (isReused || state.steps > 0) bodies.clear(body);
  state.scratch.resize(bodies.count);
  const motion = MOTIONS[definition.motion];
  // Only a dynamic body turns about its centre of mass.
  const [centerX, centerY] = (motion === MOTION.DYNAMIC && definition.center) || [0, 0];
  bodies.jumps[body] = jumps;
  bodies.present[body] = 1;
  bodies.motion[body] = motion;
  bodies.asleep[body] = motion === MOTION.STATIC ? 1 : 0;
  bodies.role[body] = role;
  bodies.model[body] = definition.model ?? body;
  bodies.firstShape[body] = -1;
  bodies.moved[body] = 1;
  bodies.centerX[body] = centerX;
  bodies.centerY[body] = centerY;
  bodies.angle[body] = definition.angle ?? 0;
  alignRotation(bodies, body);
  bodies.x[body] = definition.position[0] + bodies.cos[body] * centerX - bodies.sin[body] * centerY;
  bodies.y[body] = definition.position[1] + bodies.sin[body] * centerX + bodies.cos[body] * centerY;
  if (motion !== MOTION.STATIC) {
    [bodies.vx[body], bodies.vy[body]] = definition.velocity ?? [0, 0];
    bodies.omega[body] = definition.fixedRotation && motion === MOTION.DYNAMIC ? 0 : (definition.omega ?? 0);
  }
  setMass(state, body, definition.mass, definition.inertia ?? 0, definition.fixedRotation);
  setOwnForces(state, body, definition);
  setResistance(state, body, definition);
  return body;
}

/** A free slot with room for exactly these vertices, or else a new one. */
function takeShapeSlot(state: State, form: number, vertexCount: number, fixed: number, blunt: number): number {
  const { shapes, freeShapes, vertices } = state;
  for (let place = freeShapes.count - 1; place >= 0; place--) {
    const shape = freeShapes.items[place];
    if (
      shapes.vertexCount[shape] !== vertexCount ||
      shapes.fixed[shape] !== fixed ||
      shapes.form[shape] !== form ||
      shapes.blunt[shape] !== blunt
    )
      continue;
    freeShapes.items[place] = freeShapes.items[--freeShapes.count];
    return shape;
  }
  const shape = shapes.add();
  shapes.form[shape] = form;
  shapes.fixed[shape] = fixed;
  shapes.blunt[shape] = blunt;
  shapes.vertexCount[shape] = vertexCount;
  shapes.firstVertex[shape] = vertices.count;
  vertices.resize(vertices.count + vertexCount);
  return shape;
}

/** The least distance between two parallel lines that hold the points; a segment counts a tenth of its length. */
function thickness({ points, radius, section }: Hull): number {
  if (points.length < 3 || section)
    return radius > 0 ? 2 * radius : distance(points[0], points[points.length - 1]) / 10;
  const depths = points.map((from, i) => {
    const [ux, uy] = normalize(subtract(points[(i + 1) % points.length], from));
    return Math.max(...points.map((point) => ux * (point[1] - from[1]) - uy * (point[0] - from[0])));
  });
  return Math.min(...depths) + 2 * radius;
}

export function setSurface(state: State, shape: number, surface: Surface): void {
  const { shapes } = state;
  shapes.friction[shape] = surface.friction;
  shapes.staticFriction[shape] = surface.staticFriction;
  shapes.restitution[shape] = surface.restitution;
  shapes.rollingResistance[shape] = surface.rollingResistance;
  shapes.surfaceSpeed[shape] = surface.surfaceSpeed;
  shapes.sensor[shape] = surface.sensor ? 1 : 0;
  shapes.layers[shape] = surface.layers;
  shapes.collidesWith[shape] = surface.collidesWith;
  shapes.group[shape] = surface.collisionGroup;
  shapes.lane[shape] = surface.lane ?? 0;
  shapes.oneWay[shape] = surface.oneWay ? 1 : 0;
  shapes.sticky[shape] = surface.sticky ? 1 : 0;
  if (surface.sticky) shapes.hasSticky = true;
}

/** The shape must be its body's newest. */
function setCurve({ shapes, vertices }: State, shape: number, { section, isHidden, branch }: Hull): void {
  const join = (before: number, after: number): void => {
    shapes.after[before] = after;
    shapes.before[after] = before;
  };
  shapes.curve[shape] = section
    ? section.isOutline
      ? CURVE.OUTLINE
      : CURVE.LINE
    : isHidden
      ? CURVE.HIDDEN
      : CURVE.NONE;
  shapes.sagitta[shape] = section?.sagitta ?? 0;
  if (section) vertices.curvature.set(section.curvatures, shapes.firstVertex[shape]);
  shapes.before[shape] = shapes.after[shape] = -1;
  shapes.branch.set(branch ? [branch.along, branch.period, branch.other, branch.reach] : [0, 0, 0, 0], 4 * shape);
  if (section?.follows) join(shapes.next[shape], shape);
  if (!section?.ring) return;
  let first = shape;
  for (let count = 1; count < section.ring; count++) first = shapes.next[first];
  join(shape, first);
}

/** On a node of a rope or cloth it adds the node's disc, or with `otherNode` the link to that one. */
export function addShape(state: State, body: number, hull: Hull, surface: Surface, otherNode = -1): number {
  const { bodies, shapes } = state;
  const form = bodies.role[body] === ROLE.RIGID ? FORM.HULL : otherNode < 0 ? FORM.NODE : FORM.LINK;
  const shape = takeShapeSlot(
    state,
    form,
    hull.points.length,
    form === FORM.HULL && bodies.motion[body] === MOTION.STATIC ? 1 : 0,
    hull.isBlunt && !surface.sensor ? 1 : 0,
  );
  shapes.body[shape] = body;
  shapes.otherBody[shape] = otherNode;
  shapes.next[shape] = bodies.firstShape[body];
  bodies.firstShape[body] = shape;
  shapes.enabled[shape] = 1;
  shapes.radius[shape] = hull.radius;
  emptyBox(shapes.box, shape);
  setSurface(state, shape, surface);
  setCurve(state, shape, hull);
  const center: Vec2 = [bodies.centerX[body], bodies.centerY[body]];
  hull.points.forEach((point, i) => {
    const [ux, uy] = normalize(subtract(hull.points[(i + 1) % hull.points.length], point));
    state.vertices.values.set(
      [...subtract(point, center), uy, -ux],
      (shapes.firstVertex[shape] + i) * VERTEX.VERTEX_WIDTH,
    );
    const { before = [0, 0], after = [0, 0] } = hull.seams?.[i] ?? {};
    state.vertices.seams.set([...before, ...after], 4 * (shapes.firstVertex[shape] + i));
  });
  shapes.seamed[shape] = hull.seams?.some(({ before, after }) => before ?? after) ? 1 : 0;
  const bulge = shapes.sagitta[shape];
  for (const point of hull.points) bodies.swing[body] = Math.max(bodies.swing[body], distance(center, point) + bulge);
  const width = thickness(hull);
  bodies.size[body] = Math.max(bodies.size[body], width);
  // A convex polygon holds a disc of a third of its width.
  shapes.inset[shape] = hull.section?.inset ?? (hull.points.length > 2 ? (width - 2 * hull.radius) / 3 : 0);
  return shape;
}

/** Keeps two bodies from colliding: for as long as `joint` holds, or without one, for good. Copies follow their models. */
export function exclude(state: State, a: number, b: number, joint = -1, shapes?: ReadonlySet<number>): void {
  const key = pairKey(a, b);
  state.exclusions.set(key, [...(state.exclusions.get(key) ?? []), { joint, shapes }]);
}

export interface SpringDefinition {
  stiffness: number;
  damping: number;
  length: number;
  breakForce?: number;
}

export function addSpring(state: State, a: Attachment, b: Attachment, definition: SpringDefinition): number {
  const { springs } = state;
  const spring = springs.add();
  springs.a[spring] = a.body;
  springs.b[spring] = b.body;
  [springs.armAX[spring], springs.armAY[spring]] = a.arm;
  [springs.armBX[spring], springs.armBY[spring]] = b.arm;
  springs.stiffness[spring] = definition.stiffness;
  springs.damping[spring] = definition.damping;
  springs.length[spring] = definition.length;
  springs.breakForce[spring] = definition.breakForce ?? Infinity;
  springs.intact[spring] = 1;
  return spring;
}
