// The lessons from momentum to gravitation, against the textbook. Each question is answered as a student would answer it.
import { describe, expect, it } from 'vitest';
import { analyse } from '../../src/sim/measure/analysis';
import { markAnswer } from '../../src/sim/measure/answers';
import { fit } from '../../src/sim/measure/fit';
import { Trace } from '../../src/sim/measure/trace';
import { Simulation } from '../../src/sim/simulation';
import { answerOf, lesson, measure } from './lesson';

const G = 9.81;
const NEWTON = 6.6743e-11;
const { PI, sqrt } = Math;
const rad = (degrees) => (degrees * PI) / 180;

const expectWithin = (share, measured, expected) =>
  expect(Math.abs(measured / expected - 1), `${measured} against ${expected}`).toBeLessThan(share);

const verdict = (scene, number) => markAnswer(number.toPrecision(3), scene.objects.question.question, scene);

/** The question's answer is the textbook's, and what was measured is marked right. */
function expectAnswer(scene, textbook, measured) {
  expectWithin(1e-9, answerOf(scene, 'question'), textbook);
  expect(verdict(scene, measured)).toBe('right');
}

/** The curves that a plot of these quantities would hold. */
function plotted(scene, time, ...names) {
  const simulation = new Simulation(scene);
  const curves = names.map((name) => ({ trace: new Trace(), read: simulation.quantity(name) }));
  for (; simulation.time <= time && !simulation.problem; simulation.step()) {
    for (const { trace, read } of curves) trace.push(simulation.time, simulation.time, read());
  }
  expect([simulation.problem, ...simulation.warnings()]).toEqual([null]);
  return curves.map(({ trace }) => trace);
}

/** A parameter of the fit to [x, y] pairs, or to a curve. */
function fitted(model, points, symbol) {
  const [x, y] = Array.isArray(points) ? [0, 1].map((axis) => points.map((pair) => pair[axis])) : [points.x, points.y];
  return fit(model, { length: points.length, x, y }).parameters.find((each) => each.symbol === symbol).value;
}

describe('momentum', () => {
  it.each([
    [1, 3],
    [0.5, 3],
    [0, 3],
    [1, 0.5],
    [1, 5],
  ])('carts collide with e = %f and a second mass of %f kg', (bounce, m2) => {
    const scene = lesson('collisions', { bounce, m2 });
    const center = 0.6 / (1 + m2);
    const [first, second] = [center * (1 - bounce * m2), center * (1 + bounce)];
    // To the end of the plot, which no cart reaches a stop before.
    const measured = measure(scene, 2.4, 'first.vx', 'second.vx', 'min(center.vx)', 'center.px', 'center.kinetic');
    const expected = [first, second, center, 0.6, (first ** 2 + m2 * second ** 2) / 2];
    expect(measured).toEqual(expected.map((value) => expect.closeTo(value, 4)));
    expectAnswer(scene, second, measured[1]);

    const seen = lesson('collisions', { bounce, m2, 'world.frame': { object: 'center' } });
    expect(measure(seen, 2, 'second.vx', 'center.px')).toEqual([bounce * center, 0].map((v) => expect.closeTo(v, 4)));
  });

  it.each([
    [0.3, 23.5],
    [0.25, 23.5],
    [0.6, 23.5],
    [0.4, 35],
  ])('a block of %f kg catches a dart at %f m/s', (M, v) => {
    const scene = lesson('ballistic-pendulum', { M, v });
    const [rise, heat] = measure(scene, 1, 'max(block.y)', 'world.dissipated');
    expectWithin(0.005, rise, ((0.02 * v) / (M + 0.02)) ** 2 / (2 * G));
    expectWithin(0.005, heat, (0.01 * v * v * M) / (M + 0.02));
    expectAnswer(scene, v, (1 + M / 0.02) * sqrt(2 * G * rise));
    expect(verdict(scene, sqrt((1 + M / 0.02) * 2 * G * rise)), 'as if energy were kept').toBe('wrong');
  });
});

describe('moments', () => {
  it.each([
    [200, 42],
    [400, 21],
  ])('%f g at %f cm balances the parcel, and 1 cm either way does not', (m, d) => {
    const scene = lesson('balance', { m, d });
    const [tilt, moment] = measure(scene, 8, 'deg(beam.angle)', 'axis.weightMoment.weight');
    expect(tilt).toBeCloseTo(0, 2);
    expectWithin(1e-3, -moment, (m / 1000) * G * (d / 100));
    expectAnswer(scene, 336, (m * d) / 25);
    for (const side of [-1, 1]) {
      expect(-side * measure(lesson('balance', { m, d: d + side }), 8, 'deg(beam.angle)')[0]).toBeGreaterThan(3);
    }
  });

  it('the beam comes level when the weight is moved in mid-run', () => {
    let simulation = new Simulation(lesson('balance'));
    for (const [d, until] of [
      [35, 3],
      [48, 6],
      [42, 14],
    ]) {
      simulation = simulation.continueAs(lesson('balance', { d }));
      while (simulation.time < until) simulation.step();
    }
    expect(Math.abs(simulation.quantity('beam.angle')())).toBeLessThan(rad(0.2));
  });
});

describe('rotation', () => {
  it.each([
    [12, 0.5],
    [5, 2],
    [15, 0.1],
  ])('the race down %f°, with a hoop of %f kg', (slope, m) => {
    const scene = lesson('rolling-race', { slope, m });
    const along = G * Math.sin(rad(slope));
    const speeds = measure(scene, 1, 'sphere.speed', 'disc.speed', 'hoop.speed');
    [5 / 7, 2 / 3, 1 / 2].forEach((share, racer) => expectWithin(1e-3, speeds[racer], share * along));
    const [atGate, passes] = measure(scene, 8, 'gate.speed', 'gate.count');
    expect(passes).toBe(1);
    expectWithin(2e-3, atGate, sqrt(1.2 * along));
    expectAnswer(scene, sqrt(1.2 * along), atGate);
  });

  it.each([
    [0.3, 2],
    [0.3, 4],
    [0.75, 0.5],
  ])('weights are pulled in to %f m, of %f kg each', (r, m) => {
    const scene = lesson('spinning-stool', { r, m });
    const inertia = (radius) => 1.2 + 2 * m * radius ** 2;
    const gain = inertia(0.8) / inertia(r);
    const momentum = ['min', 'max'].map((end) => `${end}(world.angularMomentum)`);
    const [spin, energy, least, greatest] = measure(scene, 8, 'student.omega', 'world.kinetic', ...momentum);
    // The formula takes the weights for points, and their own inertia is up to 0.5% of the whole.
    expectWithin(0.005, spin, 2 * gain);
    expectWithin(0.005, energy, 2 * inertia(0.8) * gain);
    expectWithin(1e-3, least, greatest);
    expectAnswer(scene, 2 * gain, spin);
  });

  it('she slows down again when the slider lets the weights out in mid-run', () => {
    let simulation = new Simulation(lesson('spinning-stool'));
    while (simulation.time < 5) simulation.step();
    simulation = simulation.continueAs(lesson('spinning-stool', { r: 0.7 }));
    while (simulation.time < 10) simulation.step();
    expectWithin(0.005, simulation.quantity('student.omega')(), (2 * 3.76) / (1.2 + 4 * 0.7 ** 2));
  });
});

describe('oscillation', () => {
  const period = (values) => analyse(plotted(lesson('measuring-g', values), 20, 'bob.x')[0]).period;

  it.each([
    [0.25, 8],
    [1, 8],
    [1, 45],
  ])('a pendulum of %f m from %f°', (L, start) => {
    // The exact period is the small swing's divided by the arithmetic-geometric mean of 1 and cos(θ/2).
    let [a, b] = [1, Math.cos(rad(start) / 2)];
    for (let turn = 0; turn < 6; turn++) [a, b] = [(a + b) / 2, sqrt(a * b)];
    expectWithin(3e-4, period({ L, start }), (2 * PI * sqrt(L / 3.71)) / a);
  });

  it.each([3.71, 9.81])('the line through a table of T² against L gives g = %f', (g) => {
    const rows = [0.25, 0.75, 1.25].map((L) => [L, period({ L, g }) ** 2]);
    expectAnswer(lesson('measuring-g', { g }), g, (4 * PI ** 2) / fitted('line', rows, 'A'));
  });

  it.each([
    [20, 6, 0.1],
    [15, 7, 0.4],
    [50, 1, 0.02],
  ])('a spring of %f N/m, pulled %f cm, with damping %f', (k, pull, b) => {
    const scene = lesson('mass-on-a-spring', { k, pull, b });
    const [height] = plotted(scene, 5, 'load.y');
    const [omega, decay] = ['ω', 'γ'].map((symbol) => fitted('dampedSine', height, symbol));
    expectWithin(0.01, decay, b / (2 * 0.37));
    expectWithin(1e-3, omega, sqrt(k / 0.37 - (b / (2 * 0.37)) ** 2));
    expectAnswer(scene, 370, (1000 * k) / omega ** 2);
  });
});

describe('waves', () => {
  it.each([
    [2.5, 0.4, 0.2],
    [1.5, 0.6, 0.25],
    [6, 0.2, 0.05],
  ])('a pulse on a cord at %f N, of %f kg, %f m high', (F, m, A) => {
    const scene = lesson('wave-pulse', { F, m, A });
    const speed = sqrt(F / (m / 4));
    const [near, far] = plotted(scene, 0.25 + 4 / speed, 'near.y', 'far.y').map(({ x, y, length }) => {
      const heights = Array.from(y.slice(0, length));
      return x[heights.indexOf(Math.max(...heights))];
    });
    expectWithin(0.025, 2 / (far - near), speed);
    expectAnswer(scene, speed, 2 / (far - near));
  });

  /** How far the ribbons swing, once the cord has settled. */
  const swings = (values) =>
    plotted(lesson('standing-waves', values), 5, 'quarter.y', 'middle.y').map(
      (trace) => analyse(trace, [4, 5]).greatest,
    );

  it('two loops leave the middle of the cord still', () => {
    const [quarter, middle] = swings({});
    expect(quarter).toBeGreaterThan(4 * 0.025);
    expect(middle).toBeLessThan(quarter / 8);
  });

  it('three loops are widest at 3v/2L, at another tension', () => {
    const F = 5;
    const third = (3 * sqrt(F / 0.05)) / 4;
    const [below, at, above] = [0.97, 1, 1.03].map((share) => swings({ F, f: share * third }));
    expect(at[1]).toBeGreaterThan(Math.max(below[1], above[1]));
    expectWithin(0.05, at[0] / at[1], Math.sin((3 * PI) / 4));
    expectAnswer(lesson('standing-waves', { F }), third, third);
  });
});

describe('gravitation', () => {
  it.each([15, 11, 20])('a comet that starts at %f km/s', (v) => {
    const scene = lesson('equal-areas', { v });
    const [far, speed] = [3e11, 1000 * v];
    // Angular momentum and energy give the nearest point.
    const near = far / ((2 * NEWTON * 1.989e30) / (far * speed ** 2) - 1);
    const curves = plotted(scene, 1000 * 86400, 'sectors.sectorArea', 'sectors.distance', 'comet.speed');
    const [areas, distances, speeds] = curves.map((trace) => analyse(trace, [46 * 86400, Infinity]));
    for (const area of [areas.least, areas.greatest]) expectWithin(1e-4, area, (far * speed * 45 * 86400) / 2);
    expectWithin(1e-3, distances.least, near);
    expectWithin(1e-3, speeds.greatest, (far * speed) / near);
    expectAnswer(scene, (far * v) / near, (far * v) / distances.least);
  });

  it('the periods of satellites go as the radius to the power of 1.5', () => {
    const rows = [8000, 20_000, 40_000].map((r) => {
      const scene = lesson('orbital-periods', { r });
      const hours = (2 * PI * sqrt((1000 * r) ** 3 / (NEWTON * 5.972e24))) / 3600;
      const curves = plotted(scene, 3 * 3600 * hours, 'outer.x', 'inner.x');
      const [outer, inner] = curves.map((trace) => analyse(trace).period / 3600);
      expectWithin(1e-3, outer, hours);
      expect(inner).toBeCloseTo(2.76, 2);
      expectAnswer(scene, hours, outer);
      return [r, outer];
    });
    expect(fitted('power', rows, 'n')).toBeCloseTo(1.5, 3);
  });
});
