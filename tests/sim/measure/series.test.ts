import { describe, expect, it } from 'vitest';
import { analyse } from '../../../src/sim/measure/analysis';
import { decimateByColumn, decimateByPixel, extent, GAP } from '../../../src/sim/measure/decimate';
import { Trace } from '../../../src/sim/measure/trace';

function sampled(y, seconds, { x = (t) => t, limit = undefined } = {}) {
  const trace = new Trace(limit);
  for (let step = 0; step <= seconds * 60; step++) trace.push(step / 60, x(step / 60), y(step / 60));
  return trace;
}

describe('a trace', () => {
  it('replaces the future when samples arrive for an earlier time', () => {
    const trace = sampled((t) => t, 2);
    trace.append([1, 1, 7, 1.5, 1.5, 8]);
    expect([...trace.y.subarray(59, trace.length)]).toEqual([59 / 60, 7, 8]);
  });

  it('stays within its limit and keeps a spike of one sample', () => {
    const trace = sampled((t) => (t === 3 ? 50 : t === 400 ? -70 : Math.sin(t)), 600, { limit: 1024 });
    expect(trace.length).toBeLessThanOrEqual(1024);
    expect(extent([trace], 'y')).toEqual([-70, 50]);
    expect(trace.time[trace.nearest(3)]).toBe(3);
    expect(trace.countBefore(300) / trace.length).toBeGreaterThan(0.2);
  });
});

describe('analysis', () => {
  it('gives the slope, area and mean of a line over a range that falls between samples', () => {
    const [from, to] = [0.505, 2.251];
    const result = analyse(
      sampled((t) => 3 - 9.81 * t, 4),
      [from, to],
    );
    const mean = 3 - (9.81 * (from + to)) / 2;
    expect(result.slope).toBeCloseTo(-9.81, 10);
    expect(result.mean).toBeCloseTo(mean, 10);
    expect(result.area).toBeCloseTo(mean * (to - from), 10);
    expect(result.period).toBeNaN();
  });

  it.each([0.3, 1, 2.007, 7.3])('finds a period of %f s, offset and with ripple', (period) => {
    const wave = (t) => 5 + Math.cos((2 * Math.PI * t) / period);
    expect(analyse(sampled(wave, 20)).period / period).toBeCloseTo(1, 4);
    expect(analyse(sampled((t) => wave(t) + 0.03 * Math.sin(170 * t), 20)).period / period).toBeCloseTo(1, 2);
  });

  it('finds the period of a damped swing', () => {
    expect(analyse(sampled((t) => Math.exp(-0.2 * t) * Math.cos(Math.PI * t), 20)).period).toBeCloseTo(2, 2);
  });

  it('finds no period in rounding noise, and nothing in an empty range', () => {
    expect(analyse(sampled((t) => 9.81 + 1e-13 * Math.sin(9 * t), 5)).period).toBeNaN();
    expect(
      analyse(
        sampled((t) => t, 1),
        [5, 6],
      ).mean,
    ).toBeNaN();
  });

  it('gives the area inside a loop', () => {
    const loop = sampled((t) => 2 * Math.cos(Math.PI * t), 2, { x: (t) => Math.sin(Math.PI * t) });
    expect(analyse(loop).area).toBeCloseTo(2 * Math.PI, 2);
  });
});

describe('decimation', () => {
  it('draws an hour with four points a column, and every spike', () => {
    const trace = sampled((t) => (t % 500 === 250 ? 40 : Math.sin(t)), 3600);
    const stroke = decimateByColumn(trace, [0, 3600], (column) => 4.5 * column);
    expect(stroke.length).toBeLessThanOrEqual(4 * 801);
    expect(stroke.filter((index) => trace.y[index] === 40)).toHaveLength(7);
  });

  it('lifts the pen where a quantity has no value', () => {
    const trace = sampled((t) => (t > 1 && t < 2 ? NaN : t), 3);
    expect(decimateByColumn(trace, [0, 3], (column) => 0.3 * column).filter((index) => index === GAP)).toHaveLength(1);
  });

  it('draws a loop that is gone round for an hour only once over', () => {
    const trace = sampled((t) => Math.cos(6 * t), 3600, { x: (t) => Math.sin(6 * t) });
    const pixel = (value) => (300 * (value + 1.1)) / 2.2;
    const stroke = decimateByPixel(trace, pixel, pixel, 300, 300).filter((index) => index !== GAP);
    expect(stroke.length).toBeLessThan(4000);
    expect(Math.max(...stroke.map((index) => trace.y[index]))).toBeCloseTo(1, 2);
  });
});
