// Each model is fitted where x runs from 0 to 1 and y is of size 1, and is then put back into the user's numbers.
import { atan2, cos, exp, hypot, ln, pow, sin } from '../../../math/portable';
import type { FitModel } from '../../../scene/kinds/fit-models';
import { type Message, message } from '../../../scene/message';
import { type Basis, type Samples, type Solution, solveAt } from './least-squares';
import { bestGrowth, bestOscillation } from './starts';

/** x = start + span·u, and y = level + scale·(the sum of the basis). For a power, `start` and `span` are of ln x. */
export interface Scaling {
  start: number;
  span: number;
  level: number;
  scale: number;
}

export interface Estimate {
  symbol: string;
  /** In English. */
  label: string;
  value: number;
  /** By the solution's coefficients and then its rates. */
  gradient: number[];
  /** The powers of the units of x and y in its own. */
  powers: [x: number, y: number];
  /** Whether it is also in radians. */
  isAngular?: true;
}

export interface Model {
  basis: Basis;
  /** How many parameters it has. */
  size: number;
  solve(samples: Samples, basis: Basis): Solution;
  /** How fast its envelope grows along u. */
  growth?(solution: Solution): number;
  /** Why the solution is no curve of this kind. */
  refusal?(solution: Solution): Message | undefined;
  /** The parameters, with x counted from where u is `zero`, and then whatever follows from them. */
  estimates(solution: Solution, scaling: Scaling, zero: number): Estimate[];
}

const TURN = 2 * Math.PI;

const times = (factor: number, values: number[]): number[] => values.map((value) => factor * value);

/** An exponential is 1 at the end where it is greatest, so that it never overflows. */
const fromPeak = (growth: number, u: number): number => (growth > 0 ? u - 1 : u);

/** A function of another estimate, with its derivative. */
function following(from: Estimate, slope: number, own: Omit<Estimate, 'gradient'>): Estimate {
  return { ...own, gradient: times(slope, from.gradient) };
}

/** `constant / |rate|`, such as a half-life. */
function interval(rate: Estimate, constant: number, names: Pick<Estimate, 'symbol' | 'label'>): Estimate {
  const value = constant / Math.abs(rate.value);
  return following(rate, -value / rate.value, { ...names, value, powers: [1, 0] });
}

function levelOf({ coefficients }: Solution, { level, scale }: Scaling): Estimate {
  return { symbol: 'C', label: 'Level', value: level + scale * coefficients[0], gradient: [scale], powers: [0, 1] };
}

function polynomial(size: number, names: Pick<Estimate, 'symbol' | 'label'>[]): Model {
  return {
    size,
    basis: {
      size,
      at(u, _, out) {
        for (let j = 0, power = 1; j < size; j++, power *= u) out[j] = power;
      },
    },
    solve: (samples, basis) => solveAt(samples, basis, []),
    estimates({ coefficients }, { span, level, scale }, zero) {
      // Taylor's coefficients at `zero`.
      const shifts = [
        [1, zero, zero * zero],
        [0, 1, 2 * zero],
        [0, 0, 1],
      ];
      return names.map((own, place) => {
        const degree = size - 1 - place;
        const gradient = times(scale / pow(span, degree), shifts[degree]);
        const value = coefficients.reduce((sum, each, j) => sum + each * gradient[j], degree === 0 ? level : 0);
        return { ...own, value, gradient, powers: [-degree, 1] };
      });
    },
  };
}

const quadratic = polynomial(3, [
  { symbol: 'A', label: 'Coefficient of the square' },
  { symbol: 'B', label: 'Slope at the start' },
  { symbol: 'C', label: 'Intercept' },
]);

const parabola: Model = {
  ...quadratic,
  estimates(...given) {
    const all = quadratic.estimates(...given);
    const [a] = all;
    return [...all, following(a, 2, { ...a, symbol: '2A', label: 'Rate of change of the slope', value: 2 * a.value })];
  },
};

/** e^(rate·u), after a constant if there are two functions. */
const growing = (size: number): Basis => ({
  size,
  at(u, rates, out) {
    out[0] = 1;
    out[size - 1] = exp(rates[0] * fromPeak(rates[0], u));
  },
  slope: (_, u, values, coefficients, rates) => coefficients[size - 1] * values[size - 1] * fromPeak(rates[0], u),
});

/** The size of `growing` at `zero`, and its gradient by its coefficient and its rate. */
function grown({ coefficients, rates: [rate] }: Solution, scale: number, zero: number): [number, number[]] {
  const factor = scale * exp(rate * fromPeak(rate, zero));
  const value = factor * coefficients[coefficients.length - 1];
  return [value, [factor, value * fromPeak(rate, zero)]];
}

const power: Model = {
  size: 2,
  basis: growing(1),
  solve: bestGrowth,
  estimates(solution, { span, scale }, zero) {
    const [value, gradient] = grown(solution, scale, zero);
    const n = solution.rates[0] / span;
    return [
      { symbol: 'A', label: 'Factor', value, gradient, powers: [-n, 1] },
      { symbol: 'n', label: 'Exponent', value: n, gradient: [0, 1 / span], powers: [0, 0] },
    ];
  },
};

/** An exponential that bends less than this over all the points has run off towards a straight line. */
const LEAST_BEND = 1e-5;

const exponential: Model = {
  size: 3,
  basis: growing(2),
  solve: bestGrowth,
  growth: ({ rates }) => rates[0],
  refusal: ({ rates }) =>
    Math.abs(rates[0]) < LEAST_BEND ? message('The points do not bend as an exponential does. Try a line.') : undefined,
  estimates(solution, scaling, zero) {
    const [value, gradient] = grown(solution, scaling.scale, zero);
    const k = solution.rates[0] / scaling.span;
    const rate: Estimate = {
      symbol: 'k',
      label: 'Growth rate',
      value: k,
      gradient: [0, 0, 1 / scaling.span],
      powers: [-1, 0],
    };
    return [
      { symbol: 'A', label: 'Start, above the level', value, gradient: [0, ...gradient], powers: [0, 1] },
      rate,
      levelOf(solution, scaling),
      interval(rate, 1, { symbol: 'τ', label: 'Time constant' }),
      interval(rate, ln(2), k < 0 ? { symbol: 'T½', label: 'Half-life' } : { symbol: 'T₂', label: 'Doubling time' }),
    ];
  },
};

/** In radians over all the points. A slower sine has run off towards a curve that does not swing. */
const LEAST_SWING = 0.3;

const dampedSine: Model = {
  size: 5,
  basis: {
    size: 3,
    at(u, rates, out) {
      const envelope = exp(-rates[0] * fromPeak(-rates[0], u));
      out[0] = 1;
      out[1] = envelope * sin(rates[1] * u);
      out[2] = envelope * cos(rates[1] * u);
    },
    slope: (rate, u, values, c, rates) =>
      rate === 0
        ? -fromPeak(-rates[0], u) * (c[1] * values[1] + c[2] * values[2])
        : u * (c[1] * values[2] - c[2] * values[1]),
  },
  solve: bestOscillation,
  growth: ({ rates }) => -rates[0],
  refusal: ({ rates, isSingular }) =>
    isSingular || rates[1] < LEAST_SWING ? message('The points do not swing to and fro as a sine does.') : undefined,
  estimates(solution, scaling, zero) {
    const [[, a, b], [decay, turning], { span, scale }] = [solution.coefficients, solution.rates, scaling];
    const [size, distance] = [hypot(a, b), fromPeak(-decay, zero)];
    const amplitude = scale * size * exp(-decay * distance);
    const [byA, byB] = [a / size / size, b / size / size];
    const angle = atan2(b, a) + turning * zero;
    const omega: Estimate = {
      symbol: 'ω',
      label: 'Angular frequency',
      value: turning / span,
      gradient: [0, 0, 0, 0, 1 / span],
      powers: [-1, 0],
      isAngular: true,
    };
    return [
      {
        symbol: 'A',
        label: 'Amplitude',
        value: amplitude,
        gradient: times(amplitude, [0, byA, byB, -distance]),
        powers: [0, 1],
      },
      { symbol: 'γ', label: 'Decay rate', value: decay / span, gradient: [0, 0, 0, 1 / span], powers: [-1, 0] },
      omega,
      {
        symbol: 'φ',
        label: 'Phase',
        value: angle - TURN * Math.round(angle / TURN),
        gradient: [0, -byB, byA, 0, zero],
        powers: [0, 0],
        isAngular: true,
      },
      levelOf(solution, scaling),
      interval(omega, TURN, { symbol: 'T', label: 'Period' }),
    ];
  },
};

export const MODELS: Record<FitModel, Model> = {
  line: polynomial(2, [
    { symbol: 'A', label: 'Slope' },
    { symbol: 'B', label: 'Intercept' },
  ]),
  parabola,
  power,
  exponential,
  dampedSine,
};
