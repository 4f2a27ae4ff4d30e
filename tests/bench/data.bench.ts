// Reading and fitting measured data, at two sizes. Times are of the processor, the least of three.
import { readMeasurements } from '../../src/formats/measured/read';
import { Random } from '../../src/math/random';
import { FIT_MODELS } from '../../src/scene/kinds/fit-models';
import { fit } from '../../src/sim/measure/fit';
import { check } from './app/measure';

function milliseconds(action) {
  const times = [1, 2, 3].map(() => {
    const before = process.cpuUsage();
    action();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

const CURVES = {
  line: (x) => 2 * x,
  parabola: (x) => x * x,
  power: (x) => 3 * Math.sqrt(x),
  exponential: (x) => 3 * Math.exp(-x / 9) + 2,
  dampedSine: (x) => Math.exp(-x / 20) * Math.sin(31 * x),
};

const csv = (rows) => `t (ms);x (cm)\n${Array.from({ length: rows }, (_, i) => `${i};${i % 97},25`).join('\n')}`;

function costs(length) {
  const random = new Random(1);
  const x = Float64Array.from({ length }, (_, i) => (100 * i) / length);
  const fits = FIT_MODELS.map((model) => {
    const y = x.map((value) => CURVES[model](value) + 0.1 * random.normal());
    return [model, milliseconds(() => fit(model, { length, x, y }))];
  });
  const text = csv(length);
  return { reading: milliseconds(() => readMeasurements(text)), ...Object.fromEntries(fits) };
}

const [small, large] = [costs(10_000), costs(100_000)];
console.table({ '10,000 rows, ms': small, '100,000 rows, ms': large });
for (const job of Object.keys(large)) {
  const ratio = large[job] / small[job];
  check(`${job}: time for ten times the rows, as a multiple`, ratio.toFixed(1), 'at most 20', ratio <= 20);
}

const tooLong = csv(1_000_001);
const refusal = milliseconds(() => {
  try {
    readMeasurements(tooLong);
  } catch (error) {
    if (!error.message.includes('1,000,000')) throw error;
  }
});
const share = refusal / large.reading;
check('Refusing 1,000,001 rows, as a multiple of reading 100,000', share.toFixed(1), 'at most 2', share <= 2);
