// Finds the valley of the best fit, for samples whose u rises from 0 to 1.
import { cos, exp, sin } from '../../../math/portable';
import { type Basis, minimise, type Samples, type Solution, solveAt } from './least-squares';

const TURN = 2 * Math.PI;
/** Starts are compared on this many samples at most. */
const TRIAL_SIZE = 1000;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** One from each stretch, at an uneven place in it: an even stride would alias a fast oscillation. */
function thinned(samples: Samples): Samples {
  const stride = samples.u.length / TRIAL_SIZE;
  if (stride <= 1) return samples;
  const places = Array.from({ length: TRIAL_SIZE }, (_, i) => Math.floor((i + ((i * i * GOLDEN) % 1)) * stride));
  const [u, y, weight] = [samples.u, samples.y, samples.weight].map((all) => Float64Array.from(places, (i) => all[i]));
  return { u, y, weight };
}

const bySquares = (a: Solution, b: Solution): number => a.sumOfSquares - b.sumOfSquares || 0;

/** Tries rates of either sign, from nearly straight to so steep that only the nearest samples feel them. */
export function bestGrowth(samples: Samples, basis: Basis): Solution {
  const few = thinned(samples);
  const tried: Solution[] = [];
  for (let rate = 0.05; rate < 1e7; rate *= 2) tried.push(solveAt(few, basis, [rate]), solveAt(few, basis, [-rate]));
  return minimise(samples, basis, minimise(few, basis, tried.sort(bySquares)[0].rates, 12).rates);
}

/** The fast Fourier transform of `re`, in place, with `im` all 0. `cosines` and `sines` cover half a turn. */
function transform(re: Float64Array, im: Float64Array, cosines: Float64Array, sines: Float64Array): void {
  const size = re.length;
  for (let i = 1, j = 0; i < size; i++) {
    let bit = size >> 1;
    for (; j & bit; bit >>= 1) j ^= bit;
    j ^= bit;
    if (i >= j) continue;
    const first = re[i];
    re[i] = re[j];
    re[j] = first;
  }
  for (let half = 1; half < size; half *= 2) {
    const stride = size / (2 * half);
    for (let start = 0; start < size; start += 2 * half) {
      for (let a = start, b = start + half, k = 0; a < start + half; a++, b++, k += stride) {
        const real = re[b] * cosines[k] + im[b] * sines[k];
        const imaginary = im[b] * cosines[k] - re[b] * sines[k];
        re[b] = re[a] - real;
        im[b] = im[a] - imaginary;
        re[a] += real;
        im[a] += imaginary;
      }
    }
  }
}

function halfTurn(steps: number): Float64Array[] {
  const [cosines, sines] = [new Float64Array(steps), new Float64Array(steps)];
  const [c, s] = [cos(Math.PI / steps), sin(Math.PI / steps)];
  cosines[0] = 1;
  for (let k = 1; k < steps; k++) {
    cosines[k] = cosines[k - 1] * c - sines[k - 1] * s;
    sines[k] = cosines[k - 1] * s + sines[k - 1] * c;
  }
  return [cosines, sines];
}

/** The spectrum is taken under each of these envelopes, so that a swing that soon dies is not lost in later noise. */
const DECAYS = [0, 5, 25, 125, -6];
const MAX_CELLS = 1 << 17;

/** Pairs of a decay and an angular frequency, at the highest peaks below `maxCycles`. Samples may be unevenly spaced. */
function spectralPeaks({ u, y, weight }: Samples, maxCycles: number, count: number): number[][] {
  let cells = 256;
  while (cells < 8 * maxCycles && cells < MAX_CELLS) cells *= 2;
  // Zeros after the samples put a line of the spectrum at every half or quarter of a cycle.
  const padding = cells < MAX_CELLS / 8 ? 4 : 2;
  const size = cells * padding;
  const gridded = new Float64Array(cells + 2);
  for (let i = 0; i < u.length; i++) {
    const [cell, value] = [Math.floor(u[i] * cells), y[i] * weight[i] * weight[i]];
    gridded[cell] += value * (cell + 1 - u[i] * cells);
    gridded[cell + 1] += value * (u[i] * cells - cell);
  }
  const [cosines, sines] = halfTurn(size / 2);
  const last = Math.min(size / 2, maxCycles * padding);
  return DECAYS.flatMap((decay) => {
    const [re, im] = [new Float64Array(size), new Float64Array(size)];
    const fading = exp(-decay / cells);
    for (let cell = 0, envelope = 1; cell <= cells; cell++, envelope *= fading) re[cell] = gridded[cell] * envelope;
    transform(re, im, cosines, sines);
    const power = (k: number): number => (k > last ? 0 : re[k] * re[k] + im[k] * im[k]);
    const peaks: number[] = [];
    for (let k = 1; k <= last; k++) {
      const isHighEnough = peaks.length < count || power(k) > power(peaks[count - 1]);
      if (!isHighEnough || power(k) < power(k - 1) || power(k) < power(k + 1)) continue;
      peaks.push(k);
      peaks.sort((a, b) => power(b) - power(a)).splice(count);
    }
    // At the very limit, even samples all fall on the zeros of the sine.
    return peaks.map((k) => [decay, (TURN * Math.min(k, last - 0.5)) / padding]);
  });
}

/** A spectrum has no peak for a cycle or less. */
const SLOW_STARTS = [0.3, 0.7, 1.3].flatMap((cycles) => [0, 4].map((decay) => [decay, TURN * cycles]));

/** The rates are a decay and an angular frequency. */
export function bestOscillation(samples: Samples, basis: Basis): Solution {
  const { u } = samples;
  const gaps = u.map((value, i) => value - u[i - 1]).filter((gap) => gap > 0);
  // Even samples cannot tell a frequency from its aliases. Uneven ones can, as far as their closer pairs reach.
  const maxCycles = 0.5 / gaps.sort()[Math.floor(gaps.length / 10)];
  const evenLimit = Math.PI * gaps.length;
  const few = thinned(samples);
  const starts = [...SLOW_STARTS, ...spectralPeaks(samples, maxCycles, u.length < 200 ? 6 : 2)];
  // What may be an alias has to fit far better than the rest.
  const cost = ({ sumOfSquares, rates }: Solution): number =>
    sumOfSquares * (Math.abs(rates[1]) > evenLimit ? 1 + 30 / u.length : 1);
  const byCost = (a: Solution, b: Solution): number => cost(a) - cost(b) || 0;
  const valleys = starts
    .map((start) => minimise(few, basis, start, 2))
    .sort(byCost)
    .slice(0, 8)
    .map(({ rates }) => minimise(few, basis, rates, 12))
    .filter(({ rates }) => Math.abs(rates[1]) <= TURN * maxCycles)
    .sort(byCost)
    .filter(({ rates }, place, all) => !all.slice(0, place).some((other) => Math.abs(other.rates[1] - rates[1]) < 1));
  // Only a close call needs all the samples to settle it.
  const rivals = valleys.slice(0, 3).filter((valley) => cost(valley) <= 1.1 * cost(valleys[0]));
  const [best] = rivals.length > 1 ? rivals.map(({ rates }) => solveAt(samples, basis, rates)).sort(byCost) : rivals;
  const [decay, frequency] = best?.rates ?? starts[0];
  return minimise(samples, basis, [decay, Math.abs(frequency)]);
}
