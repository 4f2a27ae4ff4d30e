// The engine through its door alone, with no scene.
import { expect, test } from 'vitest';
import { List } from '../../src/math/table';
import { Engine, ForceList, GROUND } from '../../src/physics';

const g = 10;
const SURFACE = {
  friction: 0.5,
  staticFriction: 0.5,
  restitution: 0,
  rollingResistance: 0,
  surfaceSpeed: 0,
  sensor: false,
  layers: 1,
  collidesWith: 1,
  collisionGroup: 0,
};

const newEngine = (gravityY = -g) =>
  new Engine({
    gravityX: 0,
    gravityY,
    windX: 0,
    windY: 0,
    timeStep: 1 / 60,
    substeps: 0,
    integrator: 'auto',
    sleep: true,
  });

function advance(engine, steps) {
  for (let step = 0; step < steps; step++) engine.step();
}

function addBall(engine, position, more) {
  const ball = engine.bodies.add({ motion: 'dynamic', position, mass: 2, inertia: 0.25, ...more });
  engine.bodies.addShape(ball, { points: [[0, 0]], radius: 0.5 }, SURFACE);
  return ball;
}

function addPendulum(engine) {
  const bob = addBall(engine, [1, 0]);
  const rod = engine.joints.add();
  const ends = { a: engine.bodies.attachLocal(GROUND), b: engine.bodies.attachLocal(bob) };
  engine.joints.addRow({ type: 'DISTANCE', ...ends }, { law: 'EQUAL' });
  return { bob, rod };
}

test('a pose is of the origin, and motion of the centre of mass', () => {
  const { bodies } = newEngine();
  const ball = addBall({ bodies }, [1, 2], { center: [0.25, 0], angle: Math.PI / 2 });
  expect(bodies.poseOf(ball)).toMatchObject({ x: expect.closeTo(1, 12), y: expect.closeTo(2, 12) });
  expect(bodies.motionOf(ball)).toMatchObject({ centerX: expect.closeTo(1, 12), centerY: expect.closeTo(2.25, 12) });
  expect(bodies.extentOf(ball, 0, -1)).toBeCloseTo(0.75, 12);
});

test('a ball at rest touches the floor, which bears its weight', () => {
  const engine = newEngine();
  engine.bodies.addShape(
    GROUND,
    {
      points: [
        [-5, -1],
        [5, -1],
        [5, 0],
        [-5, 0],
      ],
      radius: 0,
    },
    SURFACE,
  );
  const ball = addBall(engine, [0, 0.5]);
  advance(engine, 20);
  const found = new List();
  engine.contacts.listTouching(found, false);
  expect([...found.items.subarray(0, found.count)]).toEqual([GROUND, ball]);
  engine.contacts.listOf(ball, found);
  expect(engine.contacts.viewFrom(ball, found.items[0])).toMatchObject({ other: GROUND, isTouching: true, normalY: 1 });
  expect(engine.contacts.viewFrom(GROUND, found.items[0]).normalY).toBe(-1);
  const forces = new ForceList();
  engine.forces.list(ball, engine, forces);
  const normal = forces.items.find(({ type }) => type === 'normal');
  expect(normal.amount * normal.y).toBeCloseTo(2 * g, 3);
});

test('a field that pulls like a spring gives its period, and its energy is reported', () => {
  const engine = newEngine(0);
  const ball = addBall(engine, [1, 0]);
  const k = 2 * Math.PI * Math.PI;
  const probe = { x: 0, y: 0, vx: 0, vy: 0, mass: 0, fx: 0, fy: 0, torque: 0, stiffness: 0, damping: 0 };
  const field = engine.forces.addField({
    probe,
    cost: 1,
    actsOn: () => true,
    measureForce: () => void (probe.fx -= k * probe.x),
    measureRates() {
      probe.stiffness += k;
      return false;
    },
    measureEnergy: () => (k * probe.x * probe.x) / 2,
  });
  advance(engine, 20);
  expect(field.potentialEnergy() + engine.totals.kineticEnergy()).toBeCloseTo(k / 2, 6);
  advance(engine, 40);
  expect(engine.bodies.poseOf(ball).x).toBeCloseTo(-1, 6);
});

test('a new engine that is carried on from another swings as that one does', () => {
  const [old, next] = [newEngine(), newEngine()];
  const { bob, rod } = addPendulum(old);
  addPendulum(next);
  advance(old, 20);
  next.continueFrom(old, () => {
    next.bodies.carry(bob, old, bob, { hasNewVelocity: false, hasNewSpin: false });
    next.joints.carry(rod, old, rod);
  });
  for (const engine of [old, next]) advance(engine, 20);
  expect(next.time).toBe(old.time);
  expect(next.bodies.poseOf(bob).x).toBeCloseTo(old.bodies.poseOf(bob).x, 6);
  expect(next.joints.forceOf(rod, bob, next)).toBeCloseTo(old.joints.forceOf(rod, bob, old), 3);
});

test('a restart puts bodies back as a jump, and leaves the clock running', () => {
  const engine = newEngine();
  const { bob } = addPendulum(engine);
  const [start, hash] = [engine.snapshot(), engine.stateHash()];
  advance(engine, 30);
  engine.restart(start);
  expect([engine.stateHash(), engine.time, engine.bodies.jumpsOf(bob)]).toEqual([hash, 0.5, 1]);
});
