import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { paintChart } from '../../src/draw/plot/chart';
import { figuresOf } from '../../src/draw/plot/figures';
import { modelOf } from '../../src/draw/plot/model';
import { readingOf } from '../../src/draw/plot/reading';
import { plotRows } from '../../src/draw/plot/rows';
import { limited, padded, ticksOf } from '../../src/draw/plot/scale';
import { THEMES } from '../../src/draw/theme';
import { Player } from '../../src/playback/player';
import { parseScene } from '../../src/scene/file';
import { message } from '../../src/scene/message';
import { unitOf } from '../../src/sim/measure/quantities';
import { formulaTitle } from '../../src/sim/measure/titles';

const t = (english, values?) => message(english, values).text;
const ball = { id: 'ball', name: 'Red ball', kind: 'body', color: '#cc2222', velocity: [2, 0] };
const column = (name, unit, values) => ({ name, unit, values: values.join() });
const sceneOf = (objects) => parseScene(JSON.stringify({ format: 'plumb', objects }));

/** The plot after a second of the run. */
function shown(plot, objects = [ball]) {
  const scene = sceneOf([...objects, { id: 'plot', kind: 'plot', ...plot }]);
  const player = new Player(scene, () => {});
  player.run.goToTime(1);
  const { readings } = player.advance(0, () => true);
  const sources = { scene, traces: player.traces, kept: [], readings, theme: THEMES.light, t };
  const model = modelOf(scene.objects.plot, sources);
  return { ...model, figures: Object.fromEntries(figuresOf(model.focus, plot.range, 'plot', sources)) };
}

/** What a chart asks of its painter, as [method, ...arguments]. */
function painted(chart) {
  const calls = [];
  const own = { textWidth: (text) => 6 * text.length, crowd: (paint) => paint() };
  const painter = new Proxy(own, { get: (_, name) => own[name] ?? ((...given) => calls.push([name, ...given])) });
  const surface = { painter, theme: THEMES.light, left: 0, top: 0, width: 600, height: 300, fontSize: 11 };
  return { calls, frame: paintChart(chart, surface) };
}

describe('names', () => {
  const scene = sceneOf([
    ball,
    { id: 'ramp', kind: 'body', motion: 'static', position: [0, -5] },
    { id: 'k', kind: 'variable', value: 3, unit: 'N/m' },
  ]);

  test.each([
    ['ball.speed', 'Speed of Red ball', 'm/s'],
    ['deg(ball.angle)', 'Angle of Red ball', '°'],
    ['world.energy', 'Total energy', 'J'],
    ['ball.normalForce.ramp', 'Normal force from ramp on Red ball', 'N'],
    ['0.5*ball.mass*ball.speed^2', '0.5·Mass of Red ball·(Speed of Red ball)²', 'J'],
    ['-k*ball.x', '−k·Position x of Red ball', 'N'],
    ['2*pi*sqrt(ball.mass/k)', '2·π·√(Mass of Red ball/k)', 's'],
    ['ball.x/t^2', 'Position x of Red ball/t²', 'm/s²'],
    ['ball.x/ball.y', 'Position x of Red ball/Position y of Red ball', undefined],
    ['9.81*ball.y', '9.81·Position y of Red ball', undefined],
    ['ball.x^', '(Position x of Red ball)^', undefined],
  ])('%s is “%s”, in %s', (formula, title, unit) => {
    expect([formulaTitle(formula, scene, t), unitOf(formula, scene)]).toEqual([title, unit]);
  });

  test('an axis says what its curves have in common, unless its title is typed', () => {
    const titleOf = (formulas, yAxis?) =>
      shown({ curves: formulas.map((formula) => ({ formula })), yAxis }).chart.y.titles[0];
    expect(titleOf(['ball.speed'])).toBe('Speed of Red ball (m/s)');
    expect(titleOf(['ball.kinetic', 'world.energy'])).toBe('Energy (J)');
    expect(titleOf(['ball.y'], { title: 'Height' })).toBe('Height (m)');
    expect(titleOf(['100*ball.y'], { title: 'Height (cm)' })).toBe('Height (cm)');
  });

  test('a curve has its body’s colour, unless another has that already', () => {
    const twin = { ...ball, id: 'twin', position: [0, 3] };
    const { lines } = shown({ curves: ['ball.x', 'ball.y', 'twin.x'].map((formula) => ({ formula })) }, [ball, twin]);
    expect(lines[0].color).toBe('#cc2222');
    expect(new Set(lines.map(({ color }) => color)).size).toBe(3);
  });
});

describe('axes', () => {
  const magnitude = fc.double({ min: -150, max: 150, noNaN: true }).map((power) => 10 ** power);
  const value = fc.tuple(magnitude, fc.constantFrom(-1, 0, 1)).map(([size, sign]) => size * sign);
  const limit = fc.option(value, { nil: undefined });

  test('any values and limits give a range with two or more numbers along it, all different', () => {
    const property = fc.property(
      value,
      value,
      limit,
      limit,
      fc.boolean(),
      fc.integer({ min: 1, max: 20 }),
      (a, b, min, max, log, room) => {
        const span = (log ? [a, b].map((end) => Math.abs(end) || 1) : [a, b]).sort((x, y) => x - y);
        const range = limited(padded(span, log), { min, max, log });
        expect(range[0]).toBeLessThan(range[1]);
        if (min === undefined && max === undefined) expect(range[0] <= span[0] && range[1] >= span[1]).toBe(true);
        fc.pre(range[1] - range[0] > 1e-9 * Math.abs(range[0]));
        const labels = ticksOf(range, log, room).flatMap(({ label }) => label ?? []);
        expect(new Set(labels).size).toBe(labels.length);
        expect(labels.length).toBeGreaterThanOrEqual(2);
      },
    );
    fc.assert(property, { seed: 16, numRuns: 1000 });
  });

  test.each([false, true])('a run that blows up still has one (logarithmic: %s)', (log) => {
    const range = padded([log ? Number.MIN_VALUE : -Number.MAX_VALUE, Number.MAX_VALUE], log);
    expect(ticksOf(range, log, 5).length).toBeGreaterThanOrEqual(2);
  });

  test('on logarithmic ones a power law is straight, and it stops at typed limits', () => {
    const { chart } = shown({
      curves: [{ formula: '-ball.vy*t' }],
      xAxis: { log: true },
      yAxis: { log: true, min: 0.1, max: 5 },
    });
    const { calls, frame } = painted(chart);
    const end = calls.findIndex(([name, color]) => name === 'stroke' && color === '#cc2222');
    const points = calls.slice(calls.findLastIndex(([name], place) => name === 'begin' && place < end) + 1, end);
    const values = points.map(([, x, y]) => [frame.x.valueAt(x), frame.y.valueAt(y)]);
    for (const [time, y] of values) expect(y / time ** 2).toBeCloseTo(9.81, 6);
    expect([values[0][1], values.at(-1)[1]]).toEqual([expect.closeTo(0.1, 9), expect.closeTo(5, 9)]);
  });
});

describe('histograms', () => {
  const counts = ({ focus }) => [...focus.trace.y];

  test('of a column put a value on an edge in the upper bin, and give a sample’s deviation', () => {
    const data = {
      id: 'data',
      kind: 'dataSet',
      columns: [column('T', 's', [0.2, 0.4, 0.4, 0.4, 0.5, 0.5, '', 0.7, 0.9])],
    };
    const plot = { series: [{ source: 'data', x: 'T', y: 'T' }], histogram: { bins: 7 } };
    const model = shown(plot, [data]);
    expect(counts(model)).toEqual([1, 0, 3, 2, 0, 1, 1]);
    expect(model.figures).toEqual({
      Count: '8',
      Mean: '0.5 s',
      'Standard deviation': `${Math.sqrt(0.32 / 7).toFixed(4)} s`,
    });
    expect(plotRows(model, t).slice(0, 2)).toEqual([
      ['From (s)', 'To (s)', 'Count [T]'],
      [0.2, 0.3, 1],
    ]);
    expect(counts(shown({ ...plot, histogram: {} }, [data])).reduce((sum, count) => sum + count)).toBe(8);
  });

  test('have whole numbers up their axis', () => {
    const data = { id: 'data', kind: 'dataSet', columns: [column('T', 's', [100, 100, 300])] };
    const { chart } = shown({ series: [{ source: 'data', x: 'T', y: 'T' }], histogram: {} }, [data]);
    const labels = painted(chart).calls.filter(([name, , , , style]) => name === 'text' && style.align === 'right');
    expect(labels.map(([, label]) => label)).toEqual(['0', '1', '2']);
  });

  test('of a quantity count every step', () => {
    const xAxis = { min: -0.01, max: 1.99 };
    expect(counts(shown({ curves: [{ formula: 'ball.x' }], histogram: { bins: 4 }, xAxis }))).toEqual([15, 15, 15, 15]);
  });

  test('of many bodies count those of a tag, an emitter’s copies or particles, or all', () => {
    const drifter = (speed, tag?) => ({
      id: `b${speed}`,
      kind: 'body',
      position: [0, speed],
      velocity: [speed, 0],
      gravityScale: 0,
      tag,
    });
    const burst = { kind: 'emitter', rate: 0, burst: { count: 1 }, gravityScale: 0 };
    const objects = [
      ...[drifter(1, 'gas'), drifter(2, 'gas'), drifter(3), { ...drifter(9), template: true }],
      { id: 'wall', kind: 'body', motion: 'static', position: [-9, 0] },
      { ...burst, id: 'gun', copies: 'b9', position: [0, 20], velocity: [0, 4] },
      { ...burst, id: 'spray', velocity: [3, 4], burst: { count: 2 } },
    ];
    const populations = [
      { tag: 'gas' },
      { source: 'gun' },
      { source: 'spray' },
      {},
      { source: 'spray', quantity: 'kinetic' },
    ];
    const { lines } = shown({ histogram: {}, populations }, objects);
    expect(lines.map(({ values }) => [...values])).toEqual([[1, 2], [4], [5, 5], [1, 2, 3, 4], [12.5, 12.5]]);
  });
});

describe('fits', () => {
  test('of a fall give half of g, and only over the range', () => {
    const { fit, chart } = shown({
      curves: [{ formula: 't < 0.6 ? ball.y : 0' }],
      unit: 'm',
      range: [0.1, 0.5],
      fit: { model: 'parabola', residuals: true },
    });
    expect(fit.figures[0][1]).toMatch(/^−4\.905\d* .*m\/s²$/);
    expect(fit.result.range).toEqual([expect.closeTo(0.1, 1), expect.closeTo(0.5, 1)]);
    expect(Math.max(...chart.residuals.series.trace.y.map(Math.abs))).toBeLessThan(1e-9);
  });

  test('of points beside a curve are in the curve’s units, and one that cannot be made says why', () => {
    const data = {
      id: 'data',
      kind: 'dataSet',
      columns: [column('t', 'ms', [0, 100, 900]), column('x', 'cm', [0, 40, 180])],
    };
    const plot = { curves: [{ formula: 'ball.x' }], series: [{ source: 'data', x: 't', y: 'x' }] };
    const { fit, figures } = shown({ ...plot, fit: { model: 'line', line: 'series.0' } }, [ball, data]);
    // (nΣxy − ΣxΣy) / (nΣx² − (Σx)²)
    const slope = (3 * 1.66 - 2.2) / (3 * 0.82 - 1);
    expect(fit.result.parameters[0].value).toBeCloseTo(slope, 12);
    expect(figures).toMatchObject({ Slope: `${slope.toFixed(3)} m/s`, Mean: '0.7333 m' });
    expect(shown({ ...plot, fit: { model: 'dampedSine', line: 'series.0' } }, [ball, data]).misfit.text).toContain(
      'has 3',
    );
  });
});

test('a hundred thousand points take few strokes, and a lone outlier among them is still drawn', () => {
  const x = Array.from({ length: 1e5 }, (_, i) => i);
  const data = {
    id: 'data',
    kind: 'dataSet',
    columns: [
      column('x', 's', x),
      column(
        'y',
        'm',
        x.map((i) => (i === 54_321 ? 50 : i % 7)),
      ),
    ],
  };
  const { calls, frame } = painted(shown({ series: [{ source: 'data', x: 'x', y: 'y' }] }, [data]).chart);
  expect(calls.length).toBeLessThan(4000);
  const isOutlier = ([name, across, up]) =>
    name === 'tile' && Math.hypot(across - frame.x.place(54_321), up - frame.y.place(50)) < 1.5;
  expect(calls.filter(isOutlier)).toHaveLength(1);
});

test('a legend reads rounding error as zero, as a meter does, except on a logarithmic axis', () => {
  const last = (formula, log) => {
    const model = shown({ curves: [{ formula }], yAxis: { log } });
    return readingOf(model, model.focus, model.focus.trace.length - 1);
  };
  expect([last('10^(-9*t)'), last('1e-16')]).toEqual(['0', '0']);
  expect([last('10^(-9*t)', true), last('1e-9')]).toEqual(['1.000×10⁻⁹', '1.000×10⁻⁹']);
});

test('a trip out and back has no area under its velocity', () => {
  const thrown = { ...ball, velocity: [0, 9.81 / 2] };
  expect(shown({ curves: [{ formula: 'ball.vy' }] }, [thrown]).figures).toMatchObject({ Area: '0 m', Mean: '0 m/s' });
});

test('the speed of a body at rest is drawn level, and a slow one as it is', () => {
  const shapes = (width, height) => [{ type: 'box', width, height }];
  const ramp = { id: 'ramp', kind: 'body', motion: 'static', angle: 0.2, shapes: shapes(4, 0.2) };
  const position = [-0.2 * Math.sin(0.2), 0.2 * Math.cos(0.2)];
  const block = { id: 'block', kind: 'body', position, angle: 0.2, shapes: shapes(0.4, 0.2) };
  const rangeOf = (objects) => painted(shown({ curves: [{ formula: 'block.speed' }] }, objects).chart).frame.y.range;
  expect(rangeOf([ramp, block])).toEqual([-1, 1]);
  expect(rangeOf([{ ...block, gravityScale: 1e-5 }])[1]).toBeCloseTo(1e-4, 4);
});
