import { usesPointer, wantsKey } from '../../playback/game-input';
import { Player } from '../../playback/player';
import type { Scene } from '../../scene/scene';
import { type Watchlist, watchlistOf } from '../../sim/measure/watchlist';
import type { WarningLog } from '../../sim/warnings';
import { Failure } from '../errors';
import type { ColorMode } from './cells';
import { HeldKeys, InputDecoder, type TerminalEvent } from './input';
import { takeTerminal } from './modes';
import { TerminalView } from './view';
import { levelOf } from '../../scene/levels';

// In milliseconds.
const FRAME = 1000 / 30;
/** Stepping stops after this long in one frame, so that keys still answer when the simulation cannot keep up. */
const STEPPING_BUDGET = 50;

function colorMode(): ColorMode {
  if (process.env.NO_COLOR) return 'none';
  return process.stdout.hasColors(1 << 24) ? 'true' : '256';
}

/** Plays a scene in real time, in the terminal that the process has. */
export class TerminalPlayer {
  private readonly player: Player;
  private view: TerminalView;
  private readonly decoder = new InputDecoder();
  private readonly held = new HeldKeys();
  private quitting = false;
  private lastInput = 0;

  constructor(
    /** The level that is being played. */
    private scene: Scene,
    private readonly warnings: WarningLog,
  ) {
    // Meters and notes get their values; force diagrams and plots would not be legible.
    const watchlist = (level: Scene): Watchlist => ({ ...watchlistOf(level), bodies: [], curves: [] });
    // Frames come at a steady rate, so the player has no need to ask for them.
    this.player = new Player(scene, () => {}, watchlist);
    this.player.run.play();
    this.view = this.fitView();
  }

  /** Ends when the player quits. Throws if the run fails. The terminal is restored either way. */
  async play(): Promise<void> {
    const { stdin, stdout } = process;
    const giveBack = takeTerminal(usesPointer(this.scene));
    const quit = (): void => void (this.quitting = true);
    stdin.on('end', quit).on('error', quit);
    stdin.on('data', (chunk: string) => {
      this.lastInput = performance.now();
      for (const event of this.decoder.decode(chunk)) this.take(event);
    });
    stdout.on('resize', () => (this.view = this.fitView()));
    try {
      while (!this.quitting) {
        const now = performance.now();
        const changes = this.advance(now);
        if (changes) stdout.write(changes);
        await new Promise((resolve) => setTimeout(resolve, now + FRAME - performance.now()));
      }
    } finally {
      giveBack();
    }
  }

  private fitView(): TerminalView {
    const { columns, rows } = process.stdout;
    return new TerminalView(this.scene, columns || 80, Math.max(2, rows || 24), colorMode());
  }

  private isFree(letter: string): boolean {
    return !wantsKey(this.scene, { code: `Key${letter.toUpperCase()}`, text: letter });
  }

  private status(): string[] {
    const { playing, pacer } = this.player.run;
    const state = !playing ? 'paused' : pacer.lagging ? 'slowed' : '';
    const keys = [this.isFree('r') ? 'R restart' : '', this.isFree('p') ? 'P pause' : ''];
    return [...keys, state, 'Esc quit'].filter(Boolean);
  }

  /** Brings the run up to `now`, and gives what to send to the terminal. */
  private advance(now: number): string {
    const { player, decoder } = this;
    if (decoder.isWaiting && now - this.lastInput > FRAME) for (const event of decoder.flush()) this.take(event);
    const still = player.advance(now / 1000, () => performance.now() - now < STEPPING_BUDGET);
    const { problem, input, latest } = player.run;
    if (levelOf(still.scene) !== levelOf(this.scene)) {
      this.scene = still.scene;
      this.view = this.fitView();
    }
    if (latest) this.warnings.add(latest.warnings);
    if (problem) throw new Failure(problem.text);
    for (const code of this.held.release(now)) input.keyUp(code);
    return this.view.render(still, this.status());
  }

  private take(event: TerminalEvent): void {
    const { input } = this.player.run;
    if (event.type === 'interrupt') this.quitting = true;
    else if (event.type === 'blur') input.releaseAll();
    else if (event.type === 'key') this.takeKey(event);
    else if (event.type === 'mouse' && event.click) input.click(this.view.pointAt(event.column, event.row));
    else input.movePointer(this.view.pointAt(event.column, event.row));
    if (event.type === 'lift') input.lift();
  }

  private takeKey({ action, ...press }: TerminalEvent & { type: 'key' }): void {
    const { input } = this.player.run;
    const isPlain = action !== 'repeat' && !press.modifiers?.length;
    if (action === 'release') input.keyUp(press.code);
    else if (input.keyDown({ ...press, repeat: action === 'repeat' })) {
      if (action === 'tap') this.held.tap(press.code, performance.now());
    }
    // A key that the scene uses is no command even in a pause, where Q would end the game without a question.
    else if (isPlain && !wantsKey(this.scene, press)) this.runCommand(press.code);
  }

  private runCommand(code: string): void {
    const { player } = this;
    const { playing } = player.run;
    if (code === 'Escape' || code === 'KeyQ') this.quitting = true;
    if (code === 'KeyP' || code === 'Space') player.run.togglePlay();
    if (code !== 'KeyR') return;
    player.reset();
    if (playing) player.run.play();
  }
}
