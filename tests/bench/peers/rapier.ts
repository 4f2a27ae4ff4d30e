import RAPIER from '@dimforge/rapier2d-simd-compat';
import { asSimulation, demand, modelOf } from './model';

await RAPIER.init();

const vector = ([x, y]) => ({ x, y });
const BODY_TYPES = { dynamic: 'dynamic', static: 'fixed', kinematic: 'kinematicVelocityBased' };

const isPlain = ({ type, offset }) => (type === 'circle' || type === 'box') && offset.every((value) => value === 0);

function addBody(world, body) {
  const description = RAPIER.RigidBodyDesc[BODY_TYPES[body.motion]]()
    .setTranslation(...body.position)
    .setRotation(body.angle)
    .setLinvel(...body.velocity)
    .setAngvel(body.angularVelocity)
    .setGravityScale(body.gravityScale)
    .setCanSleep(world.maySleep)
    .setAdditionalMassProperties(body.mass, vector([0, 0]), body.inertia);
  if (body.fixedRotation) description.lockRotations();
  const made = world.createRigidBody(description);
  for (const shape of body.shapes) {
    const collider =
      shape.type === 'box'
        ? RAPIER.ColliderDesc.cuboid(shape.width / 2, shape.height / 2)
        : RAPIER.ColliderDesc.ball(shape.radius);
    // It has no geometric mean, but the product of the square roots is one.
    collider
      .setRotation(shape.angle)
      .setDensity(0)
      .setFriction(Math.sqrt(body.friction))
      .setFrictionCombineRule(RAPIER.CoefficientCombineRule.Multiply);
    collider.setRestitution(body.restitution).setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Max);
    if (body.collidesWith === 0 || body.collisionGroup < 0) collider.setCollisionGroups(0);
    world.createCollider(collider, made);
  }
  return made;
}

/** Rapier has no distance joint. A rod becomes a hinge at its far end, and a cloth's link a rope joint. */
function jointData({ type, a, b, length, stiffness, damping, pivotInB }) {
  const [first, second] = [vector(a.point), vector(b.point)];
  if (type === 'spring') return RAPIER.JointData.spring(length, stiffness, damping, first, second);
  if (type === 'string' || type === 'link') return RAPIER.JointData.rope(length, first, second);
  return RAPIER.JointData.revolute(first, type === 'rod' ? vector(pivotInB) : second);
}

/** Rapier at its default settings. */
export function rapier(scene) {
  const model = modelOf(scene);
  demand(model.bodies.every(({ shapes }) => shapes.length <= 1 && shapes.every(isPlain)));
  demand(
    model.connectors.every(
      ({ type, limits, spring }) => !['weld', 'slider', 'wheel'].includes(type) && !limits && !spring,
    ),
  );
  const hungByRods = model.connectors.filter(({ type }) => type === 'rod').map(({ b }) => b.id);
  demand(new Set(hungByRods).size === hungByRods.length);
  const world = Object.assign(new RAPIER.World(vector(model.world.gravity)), { maySleep: model.world.sleep });
  world.timestep = model.world.timeStep;
  const bodies = new Map(model.bodies.map((body) => [body.id, addBody(world, body)]));
  for (const connector of model.connectors) {
    const joint = world.createImpulseJoint(
      jointData(connector),
      bodies.get(connector.a.id),
      bodies.get(connector.b.id),
      true,
    );
    joint.setContactsEnabled(connector.type === 'spring');
    if (connector.motor) joint.configureMotorVelocity(connector.motor.speed, 1e6);
  }
  return asSimulation(model, {
    step: () => world.step(),
    free: () => world.free(),
    state(id) {
      const body = bodies.get(id);
      const { x: vx, y: vy } = body.linvel();
      return { ...body.translation(), vx, vy, angle: body.rotation(), omega: body.angvel() };
    },
  });
}
