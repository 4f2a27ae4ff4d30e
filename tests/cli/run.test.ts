import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { near } from '../formats/support';
import { BUILT_CLI, plumb, scratchFiles } from './support';

const file = scratchFiles();
const ball = { id: 'ball', kind: 'body', position: [0, 10], velocity: [3, 0] };
const post = { id: 'post', kind: 'body', motion: 'static' };
const shot = file('shot.PLUMB', { objects: [ball, post] });

test('run prints the header, the start, and then every step of every moving body', async () => {
  const { status, stderr, stdout, rows } = await plumb('run', shot, '--time', '1');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^t,ball.x,ball.y\n0,0,10\n0.016666666666666666,/);
  expect(rows).toEqual(
    near(
      Array.from({ length: 61 }, (_, n) => [n / 60, n / 20, 10 - (9.81 / 2) * (n / 60) ** 2]),
      9,
    ),
  );
});

test.each([
  ['--time 0', [0]],
  ['--time 0.024', [0, 1]],
  ['--time 0.026', [0, 1, 2]],
  ['--time 1 --every 0.5', [0, 30, 60]],
  ['--time 1 --every 0.4', [0, 24, 48]],
  ['--time 0.2 --every 0.04', [0, 2, 5, 7, 10, 12]],
  ['--time 0.05 --every 1e-9', [0, 1, 2, 3]],
])('%s has rows at the steps %j', async (options, steps) => {
  const { rows } = await plumb('run', shot, ...options.split(' '));
  expect(rows.map(([t]) => t * 60)).toEqual(near(steps, 9));
});

test('--measure takes quantities and formulas, and text cannot become a spreadsheet formula', async () => {
  const { header, rows } = await plumb(
    'run',
    shot,
    '--time=0',
    '--measure',
    'ball.speed, max(ball.x,2)',
    '--measure=-ball.y',
  );
  expect([header, rows]).toEqual([`t,ball.speed,"max(ball.x,2)",'-ball.y`, [[0, 3, 2, -10]]]);
});

test("without --measure it prints the scene's plots, less any whose object is gone", async () => {
  const curves = ['ball.vy', 'gone.x'].map((formula) => ({ formula }));
  const plotted = file('plotted.plumb', { objects: [ball, { id: 'graph', kind: 'plot', against: 'ball.y', curves }] });
  const { header, stderr, status } = await plumb('run', plotted, '--time', '0');
  expect([status, header]).toEqual([0, 't,ball.y,ball.vy']);
  expect(stderr).toContain('gone.x');
});

test('--set reaches the world and nested fields, and the time step that it sets rounds the time', async () => {
  const sets = [
    'world.gravity=[0,-2]',
    'ball.velocity.0=5',
    'world.timeStep=0.5',
    'world.integrator=euler',
    'world.substeps=1',
  ];
  const { rows } = await plumb('run', shot, '--time', '1.1', ...sets.flatMap((set) => ['--set', set]));
  // Euler moves by the old velocity.
  expect(rows).toEqual(
    near(
      [
        [0, 0, 10],
        [0.5, 2.5, 10],
        [1, 5, 9.5],
      ],
      12,
    ),
  );
});

test('ids that JavaScript objects have are like any other', async () => {
  const odd = file('odd.plumb', { objects: ['__proto__', 'constructor', 'a-b'].map((id) => ({ ...ball, id })) });
  const args = ['--set', '__proto__.velocity.0=7', '--measure', '__proto__.x,constructor.x,a-b.x'];
  expect((await plumb('run', odd, '--time', '1', ...args)).rows.at(-1)).toEqual(near([1, 7, 3, 3]));
});

test('--out gets what standard output would, and is left alone by a command that is wrong', async () => {
  const out = file('结果.csv');
  expect((await plumb('run', shot, '--time', '0.1', '--out', out)).stdout).toBe('');
  const { stdout } = await plumb('run', shot, '--time', '0.1');
  expect((await plumb('run', shot, '--time', '1', '--measure', 'nothing.x', '--out', out)).status).toBe(2);
  expect(readFileSync(out, 'utf8')).toBe(stdout);
});

test('a run that cannot go on keeps its rows, names the object and exits 1', async () => {
  const { status, stderr, rows } = await plumb(
    'run',
    shot,
    '--time',
    '9',
    '--set',
    'ball.velocity=[1e308,0]',
    '--measure',
    'ball.x',
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('ball')]);
  expect(rows.length).toBeGreaterThan(0);
  expect(rows.flat().every(Number.isFinite)).toBe(true);
});

describe('the exit status', () => {
  const running = ['run', shot, '--time', '1'];
  const broken = file('broken.plumb', '{\n  "format" "plumb"');
  test.each([
    [2, [], 'Usage'],
    [2, ['walk'], 'unknown command'],
    [2, ['run', shot], '--time'],
    [2, ['check', shot, shot], 'too many arguments'],
    ...['-1', 'soon', '', 'Infinity', '1,5', '1e300'].map((time) => [2, ['run', shot, '--time', time], '--time']),
    [2, [...running, '--every', '0'], 'above 0'],
    [2, [...running, '--measure', 'ball.vz'], 'ball.v'],
    [2, [...running, '--measure', 'sphere.x'], 'The nearest are'],
    [2, [...running, '--measure', 'ball.x,'], 'empty'],
    [2, [...running, '--set', 'ball.mass'], 'id.field=JSON'],
    [2, [...running, '--set', 'ball.velocity=[1,'], 'not valid JSON'],
    [2, [...running, '--set', 'ball.mass=heavy'], 'ball: mass must be a finite number'],
    [2, [...running, '--set', 'bal.mass=1'], 'The nearest are: ball'],
    [2, [...running, '--set', 'ball.follow={"path":"way"}'], 'way, which does not exist'],
    [2, [...running, '--out', shot], 'is the file being read'],
    [2, ['convert', shot, file('shot.txt')], 'must end in one of'],
    [1, ['run', file('absent.plumb'), '--time', '1'], 'there is no such file'],
    [1, ['check', file('')], 'it is a folder'],
    [1, ['check', broken], 'line 2, column 12'],
    [1, ['check', file('drawing.plumb', '<svg ></svg>')], 'not a Plumb scene but SVG'],
    [1, ['check', file('rube.plumb', '{"allowSleep":true}')], 'but R.U.B.E., which plumb convert can import.'],
    [1, ['convert', broken, file('never.plumb')], 'line 2, column 12'],
    [1, ['convert', shot, file('absent/out.plumb')], 'Cannot write'],
    [1, [...running, '--out', file('absent/out.csv')], 'Cannot write'],
  ])('is %i in case %#', async (expected, args, text) => {
    const { status, stdout, stderr } = await plumb(...args);
    expect([status, stdout, stderr]).toEqual([expected, '', expect.stringContaining(text)]);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(existsSync(file('never.plumb'))).toBe(false);
  });
});

test.each([
  { kind: 'plot', curves: [{ formula: 'ball.sped' }] },
  { kind: 'meter', formula: '2 * ball.sped' },
  { kind: 'rule', when: { type: 'formula', formula: 'ball.sped > 1' }, do: [] },
])('check finds a misspelt quantity in a $kind', async (watcher) => {
  const { status, stderr } = await plumb('check', file('typo.plumb', { objects: [ball, { id: 'eye', ...watcher }] }));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/typo\.plumb: .*eye.*ball\.sped.*ball\.speed/)]);
});

test('check passes a scene with warnings, and lists every fault of one that fails', async () => {
  const warned = await plumb('check', file('warned.plumb', { objects: [{ ...ball, 'mas\u001b[2J': 1 }] }));
  expect(warned).toMatchObject({ status: 0, stdout: expect.stringContaining('ok, 1 object\n') });
  expect(warned.stderr).toContain('warning: ball: mas\uFFFD[2J is an unknown field');
  const failed = await plumb(
    'check',
    file('failed.plumb', {
      objects: [
        { ...ball, mass: 0 },
        { ...post, angle: 'up' },
      ],
    }),
  );
  expect([failed.status, failed.stderr.match(/ball: mass|post: angle/g)]).toEqual([1, ['ball: mass', 'post: angle']]);
});

test('convert goes by content, reports on standard error, and never writes over what it imports', async () => {
  const [drawing, scene, exported] = [
    file('art.json', '<svg height="40"><rect width="20" height="20"/><text/></svg>'),
    file('art.Plumb'),
    file('out.json'),
  ];
  const imported = await plumb('convert', drawing, scene, '--scale', '10', '--as', 'terrain');
  expect(imported).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('text elements (1)') });
  expect((await plumb('convert', scene, exported)).status).toBe(0);
  expect(JSON.parse(readFileSync(exported, 'utf8')).body).toMatchObject([{ type: 0, position: { x: 1, y: 3 } }]);
  expect((await plumb('convert', drawing, drawing)).status).toBe(2);
});

test('convert says when the options for reading an SVG have no effect', async () => {
  expect(await plumb('convert', shot, file('scaled.svg'), '--scale', '10')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('--scale applies only to reading an SVG'),
  });
  expect((await plumb('convert', shot, file('plain.svg'))).stderr).toBe('');
});

test('the built command reads a pipe, streams an endless run, and stops quietly when its reader goes', async () => {
  const child = spawn(process.execPath, [BUILT_CLI, 'run', '-', '--time', '1e9']);
  child.stdin.end(readFileSync(shot));
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const [first] = await once(child.stdout, 'data');
  child.stdout.destroy();
  const [status] = await once(child, 'close');
  expect([String(first).split('\n')[0], status, stderr]).toEqual(['t,ball.x,ball.y', 0, '']);
});

test.each(['run --time 1', 'check', 'sweep --vary ball.mass=1:2:3 --time 1 --measure ball.x --jobs 1'])(
  '%s names contradictory joints once, and succeeds',
  async (line) => {
    const [command, ...options] = line.split(' ');
    const rods = [0, 3].map((x) => ({
      id: `rod${x}`,
      kind: 'joint',
      type: 'rod',
      length: 1,
      a: { point: [x, 10] },
      b: { object: 'ball' },
    }));
    const { status, stderr } = await plumb(command, file('taut.plumb', { objects: [ball, ...rods] }), ...options);
    expect(status).toBe(0);
    expect(stderr.match(/warning: rod\d, rod\d contradict each other/g)).toHaveLength(1);
  },
);
