// The answers that docs/lessons.md gives: each from its formula, against what a student would measure and type.
import { describe, expect, it } from 'vitest';
import { markAnswer } from '../../src/sim/measure/answers';
import { Simulation } from '../../src/sim/simulation';
import { answerOf, lesson, measure, measureWhen } from './lesson';

const G = 9.81;
const near = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits));
const sinCos = (degrees) => [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];

/** The question has the textbook's answer, takes what was measured, to three figures, and refuses the usual mistake. */
function expectAnswer(scene, id, { textbook, measured, mistake }) {
  const mark = (value) => markAnswer(value.toPrecision(3), scene.objects[id].question, scene);
  expect(answerOf(scene, id)).toBeCloseTo(textbook, 9);
  expect([mark(measured), mark(mistake)]).toEqual(['right', 'wrong']);
}

/** What the table's measured columns would record. */
const rowAt = (scene, time) =>
  measure(scene, time, ...scene.objects.trials.columns.flatMap(({ measure }) => measure ?? []));

describe('kinematics', () => {
  it.each([
    [1, 0.25],
    [1.1, 0.2],
    [0.5, 0.5],
  ])('a fan cart at %f m/s against %f N', (u, fan) => {
    const [scene, a] = [lesson('motion-graphs', { u, fan }), -fan / 0.5];
    const [time, x, measured] = measureWhen(scene, 'cart.vx < 0', 't', 'cart.x', 'cart.ax');
    expect([time, x, measured]).toEqual(near([-u / a, (-u * u) / (2 * a), a]));
    expectAnswer(scene, 'turning', { textbook: a, measured, mistake: 0 });
    expect(measure(scene, 7, 'cart.x', 'cart.speed')).toEqual(near([0, 0]));
  });

  it.each([
    [0.8, 0.2, 3.71],
    [0.1, 1, 3.71],
    [1.2, 0.05, 1.62],
  ])('a drop of %f m with %f kg where g is %f', (drop, m, g) => {
    const scene = lesson('free-fall', { drop, m, g });
    const [h, t] = rowAt(scene, 1.5);
    expect([t, ...measure(scene, 1.5, 'watch.time')]).toEqual(near(Array(2).fill(Math.sqrt((2 * drop) / g)), 4));
    expectAnswer(scene, 'gravity', { textbook: g, measured: (2 * h) / t ** 2, mistake: h / t ** 2 });
  });

  it.each([
    [2.5, 1.2],
    [3.5, 1.6],
    [0.5, 0.4],
  ])('a launch at %f m/s from %f m', (u, h) => {
    const [scene, time] = [lesson('projectiles', { u, h }), Math.sqrt((2 * h) / G)];
    const [measured, gap] = measure(scene, 1, 'launched.x - dropped.x', 'max(abs(launched.y - dropped.y))');
    expect([measured, gap]).toEqual(near([u * time, 0], 2));
    expectAnswer(scene, 'range', { textbook: u * time, measured, mistake: u * Math.sqrt(h / G) });
  });

  it.each([
    [1.2, 3.5],
    [1.6, 3.8],
    [0.6, 2],
  ])('a cart at %f m/s throws a ball at %f m/s', (v, u) => {
    const riding = lesson('relative-motion', { v, u });
    const standing = lesson('relative-motion', { v, u, 'world.frame': null });
    expect(measure(riding, 0.8, 'max(abs(ball.x))', 'max(ball.speed)')).toEqual(near([0, u], 2));
    expect(measure(standing, 0.3, 'ball.x', 'ball.vy')).toEqual(near([0.3 * v, u - 0.3 * G]));
    const [measured] = measure(standing, 0.3, 'max(ball.speed)');
    expectAnswer(riding, 'top', { textbook: Math.hypot(u, v), measured, mistake: u + v });
  });
});

describe('Newton’s laws', () => {
  it.each([
    [0.6, 0, 0.75],
    [0.2, 1, 0.75],
    [2, 0.5, 0.4],
  ])('%f N pulls %f kg on a cart of %f kg', (pull, load, M) => {
    const scene = lesson('second-law', { pull, load, M });
    const [F, t] = rowAt(scene, 5);
    expect(2 / t ** 2).toBeCloseTo(pull / (M + load), 4);
    expectAnswer(scene, 'mass', { textbook: M, measured: (F * t * t) / 2 - load, mistake: 2 / (F * t * t) });
  });

  it.each([
    [0.5, 0.15],
    [0.25, 0.2],
    [2, 0.05],
  ])('a cart of %f kg on a spring stretched by %f m', (m, stretch) => {
    const scene = lesson('third-law', { m, stretch });
    const [imbalance, greatest] = measure(
      scene,
      5,
      'max(abs(blue.springForceX + orange.springForceX))',
      'max(blue.springForceX)',
    );
    expect([imbalance, greatest]).toEqual(near([0, 5 * stretch], 2));
    const [blue, orange] = measure(scene, 0.2, 'blue.ax', 'orange.ax');
    expectAnswer(scene, 'mass', { textbook: 1.6, measured: (-m * blue) / orange, mistake: m });
  });

  it.each([
    [2, 60],
    [3, 100],
    [0.5, 40],
  ])('a lift at %f m/s² with %f kg', (a, m) => {
    const scene = lesson('lift', { a, m });
    const readings = [0.5, 1.5, 3, 4.5, 6].map((time) => measure(scene, time, 'scale.force')[0]);
    expect(readings).toEqual(
      near(
        [0, a, 0, -a, 0].map((each) => m * (G + each)),
        1,
      ),
    );
    expect(measure(scene, 8, 'lift.y - 1.15', 'lift.vy')).toEqual(near([3 * a, 0]));
    expectAnswer(scene, 'braking', { textbook: m * (G - a), measured: readings[3], mistake: m * G });
  });
});

describe('friction and drag', () => {
  it.each([
    [20, 2],
    [26.5, 2],
    [27, 2],
    [30, 2],
    [45, 0.5],
  ])('a block on %f° with %f kg', (slope, m) => {
    const [scene, [sin, cos]] = [lesson('friction-on-a-slope', { slope, m }), sinCos(slope)];
    const friction = m * G * (sin / cos > 0.5 ? 0.3 * cos : sin);
    const measured = measure(scene, 0.4, 'block.frictionForce', 'block.normalForce', 'block.acceleration');
    expect(measured).toEqual(near([friction, m * G * cos, G * sin - friction / m]));
  });

  it.each([0.5, 0.35, 0.9])('the slope at which it slips, with μₛ = %f', (muS) => {
    const textbook = (Math.atan(muS) * 180) / Math.PI;
    let slope = Math.floor(textbook) - 1;
    while (slope < 45 && measure(lesson('friction-on-a-slope', { muS, slope }), 0.1, 'block.speed')[0] < 1e-3)
      slope += 0.5;
    expectAnswer(lesson('friction-on-a-slope', { muS }), 'slips', { textbook, measured: slope, mistake: 16.7 });
  });

  it('a block that has long been at rest lets go when its friction is lowered, and is not stopped again', () => {
    let simulation = new Simulation(lesson('friction-on-a-slope'));
    for (const [muS, until] of [
      [0.37, 1000],
      [0.36, 1050],
      [0.5, 1100],
    ]) {
      simulation = simulation.continueAs(lesson('friction-on-a-slope', { muS }));
      while (simulation.steps < until) simulation.step();
    }
    const [sin, cos] = sinCos(20);
    expect(simulation.quantity('block.speed')()).toBeCloseTo(G * (sin - 0.3 * cos), 1);
  });

  it.each([80, 40, 120])('a skydiver of %f kg', (m) => {
    const [scene, terminal] = [lesson('terminal-velocity', { m }), Math.sqrt((m * G) / 0.27)];
    expect(measure(scene, 5, 'diver.speed')).toEqual(near([terminal * Math.tanh((5 * G) / terminal)], 2));
    const [v, drag] = measure(scene, 25, 'diver.speed', 'diver.dragForce');
    expectAnswer(scene, 'balance', { textbook: m * G, measured: drag, mistake: 0 });
    expectAnswer(scene, 'constant', { textbook: 0.27, measured: (m * G) / v ** 2, mistake: (m * G) / v });
  });
});

describe('circular motion', () => {
  it.each([
    [1.5, 0.6],
    [2.5, 0.3],
    [0.5, 0.8],
  ])('a puck at %f m/s on %f m of string', (speed, radius) => {
    const scene = lesson('centripetal-force', { v: speed, r: radius });
    const [v, r, F] = rowAt(scene, 10);
    expect([v, r, F / ((0.17 * speed ** 2) / radius)]).toEqual(near([speed, radius, 1], 2));
    expectAnswer(scene, 'mass', { textbook: 0.17, measured: (F * r) / v ** 2, mistake: (F * r) / v });
  });
});

describe('energy', () => {
  it.each([
    [3.6, 10],
    [3.8, 0],
    [1, 20],
  ])('a crate at %f m/s up %f°', (u, slope) => {
    const [scene, [sin, cos]] = [lesson('work-and-energy', { u, slope }), sinCos(slope)];
    const d = (u * u) / (2 * G * (sin + 0.3 * cos));
    const [x, ...work] = measure(scene, 3, 'crate.x', 'crate.weightWork', 'crate.frictionWork', 'crate.normalWork');
    expect(work).toEqual(near([-4 * G * sin * d, -0.3 * 4 * G * cos * d, 0], 2));
    expectAnswer(scene, 'distance', { textbook: d, measured: (x + 0.09 * sin) / cos, mistake: 2 * d });
  });

  it.each([
    [3, 2],
    [3.5, 5],
    [1.5, 1],
  ])('a ball from %f m with %f kg', (h, m) => {
    const scene = lesson('loop', { h, m });
    const [measured, energy] = measureWhen(scene, 'ball.x > 0.8', 'ball.speed', 'world.energy');
    expect(energy / (m * G * h)).toBeCloseTo(1, 2);
    expectAnswer(scene, 'foot', { textbook: Math.sqrt(2 * G * h), measured, mistake: Math.sqrt(G * h) });
  });

  it('the ball keeps to the loop from two and a half radii', () => {
    const leastPush = (h) =>
      measureWhen(
        lesson('loop', { h }),
        'ball.y > 1 and ball.x < 0 and ball.vx < 0',
        'min(ball.y > 1.5 and ball.x > 0 ? ball.normalForce : 100)',
      )[0];
    expect(leastPush(2.45)).toBe(0);
    expect(leastPush(2.55)).toBeGreaterThan(0);
    expectAnswer(lesson('loop'), 'least', { textbook: 2.5, measured: 2.55, mistake: 2 });
  });
});
