import type { Scene } from '../../scene/scene';
import { FrameView } from '../../sim/frame';
import { Reader } from '../../sim/measure/reader';
import { watchlistOf } from '../../sim/measure/watchlist';
import { wantedInputsOf, wantsKey } from '../../sim/systems/controls/player-input';
import { Simulation } from '../../sim/simulation';
import { Failure } from '../errors';
import type { ColorMode } from './cells';
import { HeldKeys, InputDecoder, type TerminalEvent } from './input';
import { takeTerminal } from './modes';
import { TerminalView } from './view';

// In milliseconds.
const FRAME = 1000 / 30;
/** Stepping stops after this long in one frame, so that keys still answer when the core cannot keep up. */
const STEPPING_BUDGET = 50;
/** A longer gap is a stall, such as a suspended process, and is not caught up on. */
const LONGEST_GAP = 500;

function colorMode({ NO_COLOR, COLORTERM = '' }: NodeJS.ProcessEnv): ColorMode {
  if (NO_COLOR) return 'none';
  return /truecolor|24bit/.test(COLORTERM) || process.platform === 'win32' ? 'true' : '256';
}

/** Plays a scene in real time, in the terminal that the process has. */
export class TerminalPlayer {
  private simulation: Simulation;
  private view: TerminalView;
  private readonly decoder = new InputDecoder();
  private readonly held = new HeldKeys();
  private readonly reader = new Reader();
  private paused = false;
  private lagging = false;
  private quitting = false;
  /** Simulated seconds that are due. */
  private owed = 0;
  private lastInput = 0;

  constructor(private readonly scene: Scene) {
    this.simulation = new Simulation(scene);
    this.view = this.fitView();
  }

  /** Ends when the player quits. Throws if the run fails. The terminal is restored either way. */
  async play(): Promise<void> {
    const { stdin, stdout } = process;
    const { pointer, clicks } = wantedInputsOf(this.scene);
    const giveBack = takeTerminal(pointer || clicks);
    const quit = (): void => void (this.quitting = true);
    stdin.on('end', quit).on('error', quit);
    stdin.on('data', (chunk: string) => {
      this.lastInput = performance.now();
      for (const event of this.decoder.decode(chunk)) this.take(event);
    });
    stdout.on('resize', () => (this.view = this.fitView()));
    try {
      for (let last = performance.now(); !this.quitting;) {
        const now = performance.now();
        this.advance(now, Math.min(now - last, LONGEST_GAP));
        last = now;
        const changes = this.render();
        if (changes) stdout.write(changes);
        await new Promise((resolve) => setTimeout(resolve, now + FRAME - performance.now()));
      }
    } finally {
      giveBack();
    }
  }

  /** Meters and notes get their values; force diagrams would not be legible. */
  private render(): string {
    const { scene, simulation } = this;
    const readings = this.reader.read(simulation, { ...watchlistOf(scene), bodies: [] });
    return this.view.render(new FrameView(scene, simulation.frame()), readings, this.status());
  }

  private fitView(): TerminalView {
    const { columns, rows } = process.stdout;
    return new TerminalView(this.scene, columns || 80, Math.max(2, rows || 24), colorMode(process.env));
  }

  private isFree(letter: string): boolean {
    return !wantsKey(this.scene, `Key${letter.toUpperCase()}`, letter);
  }

  private status(): string[] {
    const state = this.paused ? 'paused' : this.lagging ? 'slowed' : '';
    const keys = [this.isFree('r') ? 'R restart' : '', this.isFree('p') ? 'P pause' : ''];
    return [...keys, state, 'Esc quit'].filter(Boolean);
  }

  private advance(now: number, elapsed: number): void {
    if (this.decoder.isWaiting && now - this.lastInput > FRAME)
      for (const event of this.decoder.flush()) this.take(event);
    const { simulation } = this;
    const { timeStep, playbackSpeed } = this.scene.world;
    if (!this.paused) this.owed += (elapsed / 1000) * playbackSpeed;
    while (this.owed >= timeStep && !simulation.problem && performance.now() - now < STEPPING_BUDGET) {
      simulation.step();
      this.owed -= timeStep;
    }
    if (simulation.problem) throw new Failure(simulation.problem.text);
    this.lagging = this.owed >= timeStep;
    if (this.lagging) this.owed = 0;
    for (const code of this.held.release(now)) simulation.input({ type: 'key', code, down: false });
  }

  private take(event: TerminalEvent): void {
    const { simulation } = this;
    if (event.type === 'interrupt') this.quitting = true;
    else if (event.type === 'blur') simulation.input({ type: 'release-keys' });
    else if (event.type === 'key') this.takeKey(event);
    else
      simulation.input({ type: event.click ? 'click' : 'pointer', point: this.view.pointAt(event.column, event.row) });
  }

  private takeKey({ code, text, action }: TerminalEvent & { type: 'key' }): void {
    if (action === 'repeat') return;
    if (wantsKey(this.scene, code, text)) {
      if (action === 'tap') this.held.tap(code, performance.now());
      this.simulation.input({ type: 'key', code, text, down: action !== 'release' });
    } else if (action !== 'release') {
      if (code === 'Escape' || code === 'KeyQ') this.quitting = true;
      if (code === 'KeyP' || code === 'Space') this.paused = !this.paused;
      if (code === 'KeyR') this.simulation = new Simulation(this.scene);
    }
  }
}
