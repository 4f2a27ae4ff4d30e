import { execFileSync, spawn } from 'node:child_process';
import { afterEach, describe, expect, test } from 'vitest';
import { Cells, textColumns } from '../../src/cli/terminal/cells';
import { HeldKeys, InputDecoder } from '../../src/cli/terminal/input';
import { TerminalView } from '../../src/cli/terminal/view';
import { createScene } from '../../src/scene/scene';
import { FrameView } from '../../src/sim/frame';
import { Simulation } from '../../src/sim/simulation';
import { BUILT_CLI, plumb, scratchFiles } from './support';

const file = scratchFiles();
const GAME = file('game.plumb', {
  world: { gravity: [0, 0], edges: { center: [0, 0] }, showTime: true },
  objects: [
    { id: 'score', kind: 'variable', name: 'Score\u001b]0;title\u0007', onScreen: true },
    {
      id: 'hero',
      kind: 'body',
      color: '#ff0000',
      shapes: [{ type: 'box', width: 1, height: 1 }],
      control: { type: 'eight-way' },
    },
    {
      id: 'goal',
      kind: 'rule',
      when: { type: 'edge', side: 'right' },
      do: [{ type: 'add', variable: 'score', value: '7' }, { type: 'win' }],
    },
  ],
});

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill()));

/** `plumb play` in a real pseudo-terminal, which util-linux's `script` provides. */
class Terminal {
  output = '';

  constructor(scene) {
    const play = `sh -c 'echo "pid=$$"; exec "$NODE" "$CLI" play "$SCENE"'`;
    const command = `stty rows 24 cols 80; tty; echo "before=$(stty -g)"; ${play}; echo "status=$? after=$(stty -g) end"`;
    const env = {
      PATH: process.env.PATH,
      SHELL: '/bin/sh',
      TERM: 'xterm',
      COLORTERM: 'truecolor',
      NODE: process.execPath,
      CLI: BUILT_CLI,
      SCENE: scene,
    };
    this.child = spawn('script', ['-qfc', command, '/dev/null'], { env });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.output += text));
    children.push(this.child);
  }

  /** The letters on screen, by obeying the cursor's moves. */
  get screen() {
    const [, drawn = ''] = this.output.split('\x1b[?1049h');
    const rows = [];
    let [row, column] = [0, 0];
    // oxlint-disable-next-line no-control-regex -- they are what a terminal reads
    for (const [text, top, left] of drawn.matchAll(/\x1b\[(\d+);(\d+)H|\x1b\[[^@-~]*[@-~]|[^]/gu)) {
      if (top) [row, column] = [top - 1, left - 1];
      else if (text.length === 1) (rows[row] ??= [])[column++] = text;
    }
    return rows.map((letters) => letters.join('')).join('\n');
  }

  shows(text) {
    return expect.poll(() => this.screen, { timeout: 20_000 }).toMatch(text);
  }

  async endsRestored(status) {
    await expect.poll(() => this.output, { timeout: 20_000 }).toContain(' end');
    expect(this.output).toContain(`status=${status} after=${/before=(\S+)/.exec(this.output)[1]} end`);
    expect(this.output.split('\x1b[?1049h')[1]).toContain('\x1b[?25h\x1b[?1049l');
  }
}

describe.runIf(process.platform === 'linux')('in a terminal', { timeout: 60_000 }, () => {
  test('it plays in colour by the keys, redraws only what changed, fits the window, and quits', async () => {
    const terminal = new Terminal(GAME);
    await terminal.shows(/Score.*0.*Time \d(.*\n){23}.{80}/);
    expect(terminal.output).toContain('2;255;0;0');
    expect(terminal.output).not.toContain('\x1b]');
    const first = terminal.output.length;
    const clock = () => Number(/Time (\S+)/.exec(terminal.screen)[1]);
    await expect.poll(clock, { timeout: 20_000 }).toBeGreaterThan(clock() + 0.5);
    expect(terminal.output.length - first).toBeLessThan(first / 2);

    const holding = setInterval(() => terminal.child.stdin.write('\x1b[C'), 30);
    await terminal.shows(/Score.*7[^]*You win!/).finally(() => clearInterval(holding));
    terminal.child.stdin.write('\r');
    await terminal.shows(/Score\S* 0/);

    execFileSync('stty', ['-F', /\/dev\/\S+/.exec(terminal.output)[0], 'rows', '40', 'cols', '100']);
    await expect.poll(() => terminal.output, { timeout: 20_000 }).toContain('\x1b[40;1H');
    terminal.child.stdin.write('\x1b');
    await terminal.endsRestored(0);
  });

  test('a key typed in a pause is not kept for later, and R starts again', async () => {
    const terminal = new Terminal(
      file('count.plumb', {
        objects: [
          { id: 'count', kind: 'variable', name: 'Count', onScreen: true },
          ...Object.entries({ KeyA: '10', KeyQ: '100', KeyB: '1' }).map(([key, value]) => ({
            id: key,
            kind: 'rule',
            when: { type: 'key', key },
            do: [{ type: 'add', variable: 'count', value }],
          })),
        ],
      }),
    );
    await terminal.shows('Count 0');
    terminal.child.stdin.write('p');
    await terminal.shows('paused');
    terminal.child.stdin.write('aqpb');
    await terminal.shows('Count 1 ');
    terminal.child.stdin.write('r');
    await terminal.shows('Count 0 ');
    terminal.child.stdin.write('a');
    await terminal.shows('Count 10 ');
    // Ctrl+R and Ctrl+P are neither the game's keys nor commands.
    terminal.child.stdin.write('\x12\x10b');
    await terminal.shows('Count 11 ');
  });

  test('it restores the terminal after Ctrl+C and after a signal', async () => {
    const [interrupted, killed] = [new Terminal(GAME), new Terminal(GAME)];
    await Promise.all([interrupted.shows('Time'), killed.shows('Time')]);
    interrupted.child.stdin.write('\x03');
    process.kill(Number(/pid=(\d+)/.exec(killed.output)[1]), 'SIGTERM');
    await Promise.all([interrupted.endsRestored(0), killed.endsRestored(143)]);
  });

  test('a run that fails restores the terminal, and then says why', async () => {
    const terminal = new Terminal(
      file('loop.plumb', {
        objects: [{ id: 'again', kind: 'rule', when: { type: 'start' }, do: [{ type: 'restart' }] }],
      }),
    );
    await terminal.endsRestored(1);
    expect(terminal.output.split('\x1b[?1049l')[1]).toContain('again restarts the scene');
  });
});

test('without a terminal it says so and exits 2', async () => {
  expect(await plumb('play', GAME)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('needs a terminal'),
  });
});

test('keys are read across chunks, with their releases where the terminal reports them', () => {
  const decoder = new InputDecoder();
  const read = (text) => decoder.decode(text).map(({ code, action, type }) => (code ? `${code} ${action}` : type));
  expect([...read('a \x1b['), ...read('D\x1bOA\x1b[O')]).toEqual([
    'KeyA tap',
    'Space tap',
    'ArrowLeft tap',
    'ArrowUp tap',
    'blur',
  ]);
  expect(read('\x1b[?27u\x1b[119;1:1;119u\x1b[1;1:3C\x1b[99;5u')).toEqual([
    'KeyW press',
    'ArrowRight release',
    'interrupt',
  ]);
  expect(decoder.decode('\x1b[<0;12;5M')).toEqual([{ type: 'mouse', column: 11, row: 4, click: true }]);
  expect(decoder.decode('\x1b[<0;12;5m')).toEqual([{ type: 'lift', column: 11, row: 4 }]);
});

test('a key counts as held while it repeats, through a second key, and until its opposite', () => {
  const held = new HeldKeys();
  for (const time of [0, 100, 130]) held.tap('ArrowRight', time);
  held.tap('ArrowUp', 150);
  expect(held.release(400)).toEqual(['ArrowUp']);
  held.tap('ArrowLeft', 410);
  expect(held.release(410)).toEqual(['ArrowRight']);
});

test('a wide letter takes two cells, and is cleared whole', () => {
  const cells = new Cells(4, 1, 'none');
  cells.drawText('得分', 0, 0, 0);
  expect(cells.changes()).toBe('\x1b[1;1H得分');
  cells.drawText('x', 1, 0, 0);
  expect([cells.changes(), cells.changes()]).toEqual(['\x1b[1;1H x', '']);
});

test('a letter keeps its marks, and takes the columns that Unicode gives it', () => {
  expect(['e\u0301', 'น้', 'ｱ', '（', '👍🏽', '🇨🇳', '\u0301'].map(textColumns)).toEqual([1, 1, 1, 2, 2, 2, 0]);
  const cells = new Cells(2, 1, 'none');
  cells.drawText('น้x', 0, 0, 0);
  expect(cells.changes()).toBe('\x1b[1;1Hน้x');
});

test('with 256 colours, red is red and a dark background stays grey', () => {
  const cells = new Cells(1, 1, '256');
  cells.drawText('x', 0, 0, 0xfa0505, 0x1b1c20);
  // xterm's 196 is #ff0000, and its 234 is #1c1c1c.
  expect(cells.changes()).toBe('\x1b[1;1H\x1b[38;5;196m\x1b[48;5;234mx');
});

test('a narrow window keeps the way out, and without colour the next letter is in brackets', () => {
  const scene = createScene([{ id: 'race', kind: 'rule', when: { type: 'typing', text: 'go' } }], { showTime: true });
  const frame = new FrameView(scene, new Simulation(scene).frame());
  const shown = new TerminalView(scene, 26, 6, 'none').render({ scene, frame }, ['P pause', 'Esc quit']);
  expect(['P pause', 'Esc quit', '[g]o'].map((text) => shown.includes(text))).toEqual([false, true, true]);
});
