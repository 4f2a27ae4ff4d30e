import { expect, test } from 'vitest';
import { chooseColumns, spareColumn, withColumn } from '../../src/formats/measured/choose';
import { readHeading } from '../../src/formats/measured/headings';
import { DoubtfulNumber, readMeasurements } from '../../src/formats/measured/read';
import { parseScene, serializeScene } from '../../src/scene/file';
import { valuesOf } from '../../src/scene/kinds/data-set';
import { createObject, createScene } from '../../src/scene/scene';
import { conversion } from '../../src/scene/units';
import { seriesPoints } from '../../src/sim/measure/columns';

const read = (text, decimal?) =>
  readMeasurements(text, decimal).columns.map((column) => [column.name, column.unit, ...valuesOf(column)]);
const numbers = (text, decimal?) => read(text, decimal).map((column) => column.slice(2));
const notes = (text) => readMeasurements(text).notes.map((note) => note.text);

const PLAIN = 't (s),x (cm)\n0,-1.5\n0.25,1234.5\n0.5,0.002\n';

test.each(
  Object.entries({
    plain: PLAIN,
    'German Excel': 't (s);x (cm)\r\n0;-1,5\r\n0,25;1.234,5\r\n0,5;2,00E-03\r\n;\r\n;\r\n',
    'French Excel': 't / s;x / cm\n0;−1,5\n0,25;1\u202f234,5\n0,5;0,002',
    'Swiss Excel': 'sep=;\nt [s];x [cm]\n0;-1.5\n0.25;1’234.5\n0.5;0.002',
    'quoted thousands': '"t, s","x, cm"\r0,-1.5\r.25,"1,234.50"\r.5,2×10⁻³\r',
    'quoted decimal commas': 't in s,x in cm\n0,"-1,5"\n"0,25","1234,5"\n"0,5","0,002"',
    'titles and gaps':
      'Cart, second try\nMass,0.5\n\n,t_s,,x_cm,\n\n,0,,-1.5,\n# bumped\n,0.25,,1234.5,\n,,,,\n,0.5,,0.002,\n',
    'a row of units': 'Lab 3;;\nt;x\n[s];[cm]\n0;-1,5\n0,25;1234,5\n0,5;0,002\nMean;411\nEnd',
    'Logger Pro text':
      'Vernier Format 2\na.cmbl 5/5/2019 9:37:43 .\nRun 1\nTime\tPosition\nt\tx\ns\tcm\n\n0\t-1.5\n0.25\t1234.5\n0.5\t0.002\n',
    NumPy: '# t (s)  x (cm)\n 0.0e+00  -1.5e+00\n 2.5e-01  1.2345e+03\n 5.0e-01  2.0e-03\n',
    'units in cells': 't,x\n0 s,-1.5 cm\n250 ms,12.345 m\n0.5 s,0.02 mm',
    'a clock, and remarks': 't,x (cm),note\n0:00:00,-1.5,start\n0:00:00.25,1234.5,\n00:00.5,0.002,"a, b"',
    timestamps: 't,x (cm)\n2024-03-01 23:59:59.75,-1.5\n2024-03-02 00:00:00,1234.5\n2024-03-02T00:00:00.250Z,0.002',
    'labelled values': 'Ready.\nt: 0 s  x: -1.5 cm\nt: 0.25 s  x: 1234.5 cm\n\nt: 500 ms  x: 0.002 cm\n',
    'labels with units': 't (s)=0,x (cm)=-1.5\nt (s)=0.25,x (cm)=1234.5\nx (cm)=0.002,t (s)=0.5',
    'words under the headings': PLAIN.replace('\n', '\nstart,waiting\n'),
    'UTF-16': Buffer.from(`\uFEFF${PLAIN.replaceAll(',', '\t')}`, 'utf16le'),
    'UTF-8 with a mark': Buffer.from(`\uFEFF${PLAIN}`),
  }),
)('the same readings are read from %s', (_, text) => {
  expect(read(text)).toEqual([
    ['t', 's', 0, 0.25, 0.5],
    ['x', 'cm', -1.5, 1234.5, 0.002],
  ]);
});

test('Tracker’s title, repeated names and blank velocities, and a file with no headings', () => {
  expect(read('\tmass A\t\tmass B\nt\tx\tv\tx\n0,000E0\t1,5E-1\t\t3\n3,3E-2\t2,5E-1\t7\t4')).toEqual([
    ['t', undefined, 0, 0.033],
    ['x', undefined, 0.15, 0.25],
    ['v', undefined, NaN, 7],
    ['x 2', undefined, 3, 4],
  ]);
  expect(read('1,2\n3,4')).toEqual([
    ['A', undefined, 1, 3],
    ['B', undefined, 2, 4],
  ]);
  expect(read('t,1,2\n0,5,6').map(([name]) => name)).toEqual(['t', '1', '2']);
  expect(read('Name,Anna\nt,s\n1,2').map(([name]) => name)).toEqual(['t', 's']);
});

test.each([
  ['Time (s) Run #1', 'Time Run #1', 's'],
  ['Latest: Position (m)', 'Latest: Position', 'm'],
  ['Acceleration x (m/s^2)', 'Acceleration x', 'm/s^2'],
  ['v/m s⁻¹', 'v', 'm s⁻¹'],
  ['speed_m_s', 'speed', 'm/s'],
  ['时间（毫秒）', '时间', '毫秒'],
  ['u(m) (g)', 'u(m)', 'g'],
  ['x (px)', 'x', 'px'],
  ['dx/dt', 'dx/dt', undefined],
  ['x_min', 'x_min', undefined],
  ['v_{x}', 'vx', undefined],
  ['millis', 'millis', 'ms'],
  ['v, см/с', 'v', 'см/с'],
])('the heading %s', (text, name, unit) => expect(readHeading(text)).toEqual({ name, unit }));

test.each([
  ['ms', 's', 1e-3],
  ['см/с', 'm/s', 0.01],
  ['km/h', 'm/s', 1 / 3.6],
  ['cm s^-2', 'm/s²', 0.01],
  ['°', 'rad', Math.PI / 180],
  ['rpm', 'rad/s', Math.PI / 30],
  ['µJ', 'N·m', 1e-6],
  ['g·cm/s', 'kg·m/s', 1e-5],
  ['g', 'm/s²', 9.80665],
])('%s is converted to %s', (from, to, factor) => expect(conversion(from, to)! / factor).toBeCloseTo(1, 14));

test.each([
  ['Title\nt,x\n0,1\n1,1.2.3\n2,3', 'Row 4, column B (x): “1.2.3” is not a number.'],
  ['t,x\n0,abc\n1,2\n2,3', 'Row 2, column B (x): “abc”'],
  ['t,x\nO,1\n1,2\n2,3', 'Row 2, column A (t): “O”'],
  ['t,x\n0,1\n1,2\n2,#DIV/0!', 'Row 4, column B (x)'],
  ['t,x\n0,1\nt,x\n2,3', 'Row 3, column A (t)'],
  ['0,1\n1,1e999', 'Row 2, column B: “1e999”'],
  ['t,x (m)\n0,1\n1,2 kg', 'Row 3, column B (x): the unit of “2 kg”'],
  ['t,x\n0,1\n1,5ms', 'Row 3, column B (x): the unit of “5ms”'],
  ['t,x\n0,5,1,25\n1,0,2,5', 'Row 2 has 4 cells under 2 headings. If its numbers hold commas'],
  ['t x y\n0 1 2\n1   3', 'Row 3 has 2 cells under 3 headings.'],
  ['t,x\n0,1\n1,"2\n2,3', 'Row 3 has a quotation mark'],
  ['x (m)\n0,5\n1,5', 'two columns of numbers'],
  ['t (s),0,1,2\nx (m),5,6,7', 'run along rows'],
  ['a:1,b:2\na:2,b:3\nreset\na:3,b:4', 'Row 3, column A (a): “reset”'],
  ['', 'two columns of numbers'],
])('%j is refused with its cause', (text, cause) => expect(() => readMeasurements(text)).toThrow(cause));

test('a mark that could set off thousands is settled by the rest of the file, or else by the user', () => {
  expect(numbers('0,5;1.234\n1;987')[1]).toEqual([1234, 987]);
  expect(numbers('1\t1,234\n2\t0,987')[1]).toEqual([1.234, 0.987]);
  expect(notes('0,5;1.234\n1;987')).toEqual(['In column B, “1.234” was read as thousands.']);
  for (const text of ['1\t1,234\n2\t2,345', '1;1.234\n2;2.345', '1,"1,234"\n2,"2,345"', '1\t998\n2\t1.002']) {
    expect(() => readMeasurements(text)).toThrow(DoubtfulNumber);
  }
  expect(numbers('1\t1,234', ',')[1]).toEqual([1.234]);
  expect(numbers('1\t1,234', '.')[1]).toEqual([1234]);
});

test('a serial monitor’s clock is a column, which goes on past midnight', () => {
  expect(read('23:59:59.000 -> n,x\n23:59:59.500 -> 1,2.5\n00:00:00.250 -> 2,ovf\n00:00:01.000 -> 3,4')).toEqual([
    ['Clock', 's', 86_399.5, 86_400.25, 86_401],
    ['n', undefined, 1, 2, 3],
    ['x', undefined, 2.5, NaN, 4],
  ]);
  expect(read('00:00:01.000 -> n: 1 Wheel speed: 2\n00:00:02.000 -> n: 3 Wheel speed: 4')).toEqual([
    ['Clock', 's', 1, 2],
    ['n', undefined, 1, 3],
    ['Wheel speed', undefined, 2, 4],
  ]);
});

test.each(['x (±0.5 cm)', 'x / cm ± 0.5', 'x (cm) (+/- 0,5)', 'x [cm] ±5 mm'])(
  '%s gives a unit and error bars',
  (heading) => {
    const { columns } = readMeasurements(`t;${heading}\n0;10\n1;20`);
    const source = createObject({ id: 'data', kind: 'dataSet', columns });
    const { y, yError } = seriesPoints(source, chooseColumns(columns, T, [])[0], { y: 'm' })!.points;
    expect([...y, ...yError!]).toEqual([0.1, 0.2, 0.005, 0.005]);
  },
);

test('a first row with no readings is not taken for the headings', () => {
  for (const row of ['n/a,n/a', 'NaN,-', 'error,error']) {
    expect(read(`t,x\n${row}\n1,2`).map(([name]) => name)).toEqual(['t', 'x']);
  }
  expect(notes('t,x\nerror,error\n1,2')).toEqual(['The text in row 2 was left out.']);
});

test('whatever is left out is told', () => {
  expect(notes('Date,t,x\nMon,0,NaN\nTue,1,2\nWed,2,3\n,Signed')).toEqual([
    'Row 2, column C (x): “NaN” and any like it were read as blank.',
    'Left out, since they hold no numbers: column A (Date).',
    'The text from row 5 on was left out.',
  ]);
});

test('a row more than a million is refused before any is read', () => {
  expect(() => readMeasurements(`Run 1\nt,x\n0,0\n1,bad\n${'1,2\n'.repeat(999_999)}`)).toThrow('1,000,000 rows');
  expect(() => readMeasurements(`Run 1\nt,x\n0,0\n1,bad\n${'1,2\n'.repeat(999_998)}`)).toThrow('Row 4');
});

const T = { name: 't', unit: 's' };
const choose = (header, ...curves) => {
  const row = header.split(',').map(() => 1);
  return chooseColumns(readMeasurements(`${header}\n${row}`).columns, T, curves);
};

test('columns are chosen by their names and units', () => {
  const [x, y] = ['x', 'y'].map((name) => ({ name, unit: 'm' }));
  expect(choose('frame,y,x,t', x, y)).toEqual([
    { x: 't', y: 'x' },
    { x: 't', y: 'y' },
  ]);
  expect(choose('Time (s),Position (m),Velocity (cm/s)', { name: 'vx', unit: 'm/s' })[0].y).toBe('Velocity');
  expect(choose('t,±,x,±')).toEqual([{ x: 't', y: 'x', xError: '±', yError: '± 2' }]);
  for (const error of ['Δx', 'σ_x', 'x err', 'xerr', 'u(x)', 'dx', 'Uncertainty in x', 'error']) {
    expect(choose(`t,x,${error}`)).toEqual([{ x: 't', y: 'x', yError: error }]);
  }
  expect(choose('L,T')).toEqual([{ x: 'L', y: 'T' }]);
  expect(choose('L,Δt')).toEqual([{ x: 'L', y: 'Δt' }]);
});

test('another column comes with its own run’s times and its own error bars', () => {
  const { columns } = readMeasurements('Run 1: Time,x,Δx,Run 2: Time,y,Δy,z\n1,1,1,1,1,1,1');
  const [first] = chooseColumns(columns, T, []);
  expect(first).toEqual({ x: 'Run 1: Time', y: 'x', yError: 'Δx' });
  const second = withColumn(columns, first, spareColumn(columns, [first])!);
  expect(second).toEqual({ x: 'Run 2: Time', y: 'y', yError: 'Δy' });
  expect(withColumn(columns, second, columns[6])).toEqual({ x: 'Run 2: Time', y: 'z' });
  expect(withColumn(columns, second, columns[1])).toEqual(first);
});

test('saved data give points in the plot’s units, shifted and in order, with their error bars', () => {
  const { columns } = readMeasurements('t (ms);x (cm)\n500;20 ± 5%\n250;\n0;10 ± 10%');
  const saved = serializeScene(createScene([{ id: 'data', kind: 'dataSet', columns, shift: 1 }]));
  const source = createObject({ ...parseScene(saved).objects.data, kind: 'dataSet' });
  const [choice] = chooseColumns(source.columns, T, []);
  const series = seriesPoints(source, choice, { x: 's', y: 'm' })!;
  expect([series.points.x, series.points.y, series.points.yError!].map((all) => [...all])).toEqual([
    [1, 1.5],
    [0.1, 0.2],
    [0.01, 0.01],
  ]);
  expect(seriesPoints({ ...source, name: 'Renamed' }, choice, { x: 's', y: 'm' })).toBe(series);
  expect(seriesPoints(source, choice, { y: 'N' })).toMatchObject({ xUnit: 'ms', yUnit: 'cm' });
});
