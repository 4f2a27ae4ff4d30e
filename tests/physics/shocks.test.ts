import { describe, expect, test } from 'vitest';
import { ball, box, dt, floor, g, start, weightless } from './run';

const inelastic = { mass: 1, restitution: 0 };
const shapes = {
  balls: (id, position, fields) => ball(id, position, 0.5, { ...inelastic, ...fields }),
  boxes: (id, position, fields) => box(id, position, 1, 1, { ...inelastic, ...fields }),
};
/** Of touching bodies 1 m wide, leftwards from the origin. */
const row = (shape, count, fields) =>
  Array.from({ length: count }, (_, place) => shapes[shape](`b${place}`, [-place, 0.5], fields));
const stack = (count, height) =>
  Array.from({ length: count }, (_, level) => shapes.boxes(`b${level}`, [0, height + 0.5 + level]));
/** Its face is 0.3 m from the row. */
const wall = box('wall', [1.3, 0.5], 1, 4, { motion: 'static', restitution: 0 });
const furthestFrom = (speed, run, bodies) =>
  Math.max(...bodies.map(({ id }) => Math.abs(run.read(`${id}.vx`) - speed)));
const normalForce = (run, id, from) =>
  run.simulation.forcesOn(id).find(({ type, sourceId }) => type === 'normal' && sourceId === from)?.force ?? [0, 0];

describe.each(['balls', 'boxes'])('a row of touching inelastic %s', (shape) => {
  test.each([5, 20, 50, 120])('of %i stops at a wall, which gives it the impulse of its momentum', (count) => {
    const bodies = row(shape, count, { velocity: [2, 0] });
    const run = start([wall, ...bodies], weightless);
    let impulse = 0;
    run.advance(1, () => void (impulse += normalForce(run, 'b0', 'wall')[0] * dt));
    expect(furthestFrom(0, run, bodies)).toBeLessThan(0.01);
    expect(impulse / (-2 * count)).toBeCloseTo(1, 2);
  });

  test.each([10, 50])('of %i moves off as one when it is struck', (count) => {
    const hammer = shapes[shape]('hammer', [1.3, 0.5], { mass: 10, velocity: [-2, 0] });
    const bodies = [hammer, ...row(shape, count)];
    const run = start(bodies, weightless).advance(1);
    expect(furthestFrom((-2 * 10) / (10 + count), run, bodies)).toBeLessThan(0.01);
  });

  test('keeps pace with a piston', () => {
    const piston = box('piston', [1.3, 0.5], 1, 4, { motion: 'kinematic', restitution: 0, velocity: [-2, 0] });
    const bodies = row(shape, 40);
    expect(furthestFrom(-2, start([piston, ...bodies], weightless).advance(1), bodies)).toBeLessThan(0.01);
  });

  test('stops at a wall while it glides on a floor', () => {
    const slick = { friction: 0, staticFriction: 0, restitution: 0 };
    const bodies = row(shape, 40, { ...slick, velocity: [2, 0] });
    expect(furthestFrom(0, start([floor(slick), wall, ...bodies]).advance(1), bodies)).toBeLessThan(0.01);
  });

  test('is not fired off by a piston that crushes it against a wall, if it cannot buckle', () => {
    const piston = box('piston', [-10.3, 0.5], 1, 4, { motion: 'kinematic', restitution: 0, velocity: [1, 0] });
    const bodies = row(shape, 10, { fixedRotation: true });
    const run = start([wall, piston, ...bodies], weightless);
    const fastest = () => Math.max(...bodies.map(({ id }) => run.read(`${id}.speed`)));
    expect(run.greatest(1.5, fastest)).toBeLessThan(2);
  });
});

test.each([3, 5, 20])('%i inelastic boxes that are struck squarely are left without spin', (count) => {
  const bodies = [shapes.boxes('hammer', [1.3, 0.5], { mass: 10, velocity: [-2, 0] }), ...row('boxes', count)];
  const run = start(bodies, weightless).advance(1);
  for (const { id } of bodies) expect(run.read(`${id}.angle`)).toBeCloseTo(0, 4);
});

test('a struck row of inelastic boxes slides on a rough floor as far as one body would', () => {
  const rough = { friction: 0.4, staticFriction: 0.4, restitution: 0 };
  const [count, mass, speed] = [15, 10, 5];
  const hammer = shapes.boxes('hammer', [1.3, 0.5], { ...rough, mass, velocity: [-speed, 0] });
  const run = start([floor(rough), hammer, ...row('boxes', count, rough)]).advance(2);
  const slowing = 2 * rough.friction * g;
  const distance = ((mass / (mass + count)) ** 2 * (speed ** 2 - slowing * 0.3)) / slowing;
  for (let place = 0; place < count; place++)
    expect(Math.abs((-place - run.read(`b${place}.x`)) / distance - 1)).toBeLessThan(0.01);
});

test.each([10, 20, 50])('a dropped stack of %i inelastic boxes stays down, and then weighs what it should', (count) => {
  const height = 0.2;
  const run = start([floor({ restitution: 0 }), ...stack(count, height)]);
  const rising = run.greatest(2, () => run.read(`b${count - 1}.vy`));
  expect(rising / Math.sqrt(2 * g * height)).toBeLessThan(0.03);
  expect(normalForce(run, 'b0', 'floor')[1] / (count * g)).toBeCloseTo(1, 2);
});
