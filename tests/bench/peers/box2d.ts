import Box2DFactory from 'box2d3-wasm';
import { hullsOf, surfaceOf } from '../../../src/scene/contact';
import { asSimulation, demand, modelOf } from './model';

/** On Node the package loads its SIMD build. No task system is made, so it runs on one thread. */
const b2 = await Box2DFactory({ pthreadCount: 0 });

const MOST_CORNERS = 8;

const vector = ([x, y]) => new b2.b2Vec2(x, y);

function addHull(id, definition, { points, radius }) {
  const [first, second] = points.map(vector);
  if (points.length === 1)
    b2.b2CreateCircleShape(id, definition, Object.assign(new b2.b2Circle(), { center: first, radius }));
  else if (points.length > 2) {
    demand(points.length <= MOST_CORNERS);
    const hull = b2.b2ComputeHull(points.map(vector));
    // It welds corners that are within 2 cm, which can leave nothing.
    demand(hull.count > 2);
    b2.b2CreatePolygonShape(id, definition, b2.b2MakePolygon(hull, radius));
  } else if (radius > 0)
    b2.b2CreateCapsuleShape(
      id,
      definition,
      Object.assign(new b2.b2Capsule(), { center1: first, center2: second, radius }),
    );
  else b2.b2CreateSegmentShape(id, definition, Object.assign(new b2.b2Segment(), { point1: first, point2: second }));
}

function addShape(id, body, shape) {
  const { friction, restitution, sensor, layers, collidesWith, collisionGroup } = surfaceOf(body, shape);
  const definition = b2.b2DefaultShapeDef();
  definition.isSensor = sensor;
  Object.assign(definition.material, { friction, restitution });
  Object.assign(definition.filter, { groupIndex: collisionGroup, categoryBits: layers, maskBits: collidesWith });
  if (shape.type === 'box') {
    const box = b2.b2MakeOffsetBox(shape.width / 2, shape.height / 2, vector(shape.offset), b2.b2MakeRot(shape.angle));
    b2.b2CreatePolygonShape(id, definition, box);
  } else for (const hull of hullsOf(body, shape)) addHull(id, definition, hull);
}

function addBody(world, body) {
  const definition = b2.b2DefaultBodyDef();
  definition.type = b2.b2BodyType[`b2_${body.motion}Body`];
  definition.position.Set(...body.position);
  definition.rotation.SetAngle(body.angle);
  definition.linearVelocity.Set(...body.velocity);
  definition.angularVelocity = body.angularVelocity;
  definition.gravityScale = body.gravityScale;
  definition.motionLocks.angularZ = body.fixedRotation;
  const id = b2.b2CreateBody(world, definition);
  for (const shape of body.shapes) addShape(id, body, shape);
  if (body.motion === 'dynamic') {
    const rotationalInertia = body.fixedRotation ? 0 : body.inertia;
    const massData = { mass: body.mass, center: vector(body.center), rotationalInertia };
    b2.b2Body_SetMassData(id, Object.assign(b2.b2Body_GetMassData(id), massData));
    // Moving the centre of a spinning body has changed its velocity.
    b2.b2Body_SetLinearVelocity(id, vector(body.velocity));
  }
  return id;
}

/** Box2D gives a spring by the frequency and damping ratio that it has on the reduced `mass` or `inertia` of its ends. */
function springOn(ends, bulk, { stiffness, damping }) {
  const reduced = 1 / ends.reduce((sum, body) => sum + (body.motion === 'dynamic' ? 1 / body[bulk] : 0), 0);
  const omega = Math.sqrt(stiffness / reduced);
  return { enableSpring: true, hertz: omega / (2 * Math.PI), dampingRatio: damping / (2 * reduced * omega) || 0 };
}

const motorOf = ({ motor }, limit) =>
  motor && { enableMotor: true, motorSpeed: motor.speed, [`maxMotor${limit}`]: motor[`max${limit}`] ?? 1e6 };

const guideOf = ({ limits, spring }, ends) => ({
  ...(limits && { enableLimit: true, lowerTranslation: limits.min, upperTranslation: limits.max }),
  ...(spring ? springOn(ends, 'mass', spring) : { enableSpring: false }),
});

/** Box2D's name for each type of connector, and its settings. */
const JOINTS = {
  rod: ({ length }) => ['Distance', { length }],
  link: ({ length }) => ['Distance', { length }],
  string: ({ length }) => [
    'Distance',
    { length, enableSpring: true, hertz: 0, enableLimit: true, minLength: 0, maxLength: length },
  ],
  spring: (spring, ends) => ['Distance', { length: spring.length, ...springOn(ends, 'mass', spring) }],
  hinge: (hinge, ends) => [
    'Revolute',
    {
      ...motorOf(hinge, 'Torque'),
      ...(hinge.limits && { enableLimit: true, lowerAngle: hinge.limits.min, upperAngle: hinge.limits.max }),
      ...(hinge.spring && springOn(ends, 'inertia', hinge.spring)),
    },
  ],
  weld: () => ['Weld', {}],
  slider: (slider, ends) => ['Prismatic', { ...motorOf(slider, 'Force'), ...guideOf(slider, ends) }],
  wheel: (wheel, ends) => ['Wheel', { ...motorOf(wheel, 'Torque'), ...guideOf(wheel, ends) }],
};

function addConnector(world, connector, ids, bodies) {
  const { type, a, b, axis, spring, startInA, startAngle = 0 } = connector;
  demand(!spring || (type !== 'weld' && spring.rest === 0));
  const [name, settings] = JOINTS[type](connector, [bodies.get(a.id), bodies.get(b.id)]);
  const definition = Object.assign(b2[`b2Default${name}JointDef`](), settings);
  const { base } = definition;
  const collideConnected = connector.collide ?? type === 'spring';
  Object.assign(base, { bodyIdA: ids.get(a.id), bodyIdB: ids.get(b.id), collideConnected });
  // A joint travels along its frames' x axis, and its angle is the one between them.
  const heading = axis ? Math.atan2(axis[1], axis[0]) : 0;
  base.localFrameA.p.Set(...(axis || type === 'weld' ? startInA : a.point));
  base.localFrameA.q.SetAngle(heading);
  base.localFrameB.p.Set(...b.point);
  base.localFrameB.q.SetAngle(heading - (connector.referenceAngle ?? startAngle));
  b2[`b2Create${name}Joint`](world, definition);
}

/** Box2D v3 at its default settings, with its recommended four substeps unless told otherwise. */
export function box2d(scene, substeps = 4) {
  const model = modelOf(scene);
  const definition = b2.b2DefaultWorldDef();
  definition.gravity.Set(...model.world.gravity);
  definition.enableSleep = model.world.sleep;
  const world = b2.b2CreateWorld(definition);
  const ids = new Map(model.bodies.map((body) => [body.id, addBody(world, body)]));
  const bodies = new Map(model.bodies.map((body) => [body.id, body]));
  for (const connector of model.connectors) addConnector(world, connector, ids, bodies);
  return asSimulation(model, {
    step: () => b2.b2World_Step(world, model.world.timeStep, substeps),
    free: () => b2.b2DestroyWorld(world),
    state(id) {
      const handles = [b2.b2Body_GetPosition, b2.b2Body_GetLinearVelocity, b2.b2Body_GetRotation].map((get) =>
        get(ids.get(id)),
      );
      const [{ x, y }, { x: vx, y: vy }, { c, s }] = handles;
      for (const handle of handles) handle.delete();
      return { x, y, vx, vy, angle: Math.atan2(s, c), omega: b2.b2Body_GetAngularVelocity(ids.get(id)) };
    },
  });
}
