import type { Still } from '../draw/still';
import { withOverrides } from '../scene/edit/override';
import { PlumbError } from '../scene/message';
import type { Scene } from '../scene/scene';
import type { Trace } from '../sim/measure/trace';
import { type Watchlist, watchlistOf } from '../sim/measure/watchlist';
import type { KeepGoing } from '../sim/timeline/timeline';
import { Run } from './run';
import { addSamples } from './samples';
import { Session } from './session';

/** A run with its session on the same thread, for an exported page and the terminal. */
export class Player {
  /** Each reset makes another. */
  run!: Run;
  /** A multiple of the scene's own playback speed. */
  speed = 1;
  /** The plots' curves, by `curveKey`. */
  readonly traces = new Map<string, Trace>();
  private session!: Session;

  /** Throws a `PlumbError` if the scene cannot be run. `wake` asks for a call of `advance`. */
  constructor(
    design: Scene,
    private readonly wake: () => void,
    private readonly watchlist: Watchlist = watchlistOf(design),
    private readonly keepsHistory = false,
  ) {
    this.start(design);
  }

  /** Back to the start, paused, with the variables as they have been set. */
  reset(): void {
    this.amend(() => this.start(this.run.scene));
  }

  /** Before the first step this changes how the run starts; later it changes the run from there on. */
  setVariable(id: string, value: number): void {
    this.amend(() => this.run.send({ type: 'edit', scene: withOverrides(this.run.scene, [[id, value]]) }));
  }

  /** Does the work that is due when the host's clock reads `seconds`, and gives what to paint. */
  advance(seconds: number, keepGoing: KeepGoing): Still {
    const { run } = this;
    run.pace(seconds, this.speed * run.scene.world.playbackSpeed);
    const request = run.nextRequest();
    if (request) {
      const reply = this.session.handle(request, keepGoing);
      addSamples(this.traces, reply.samples, reply.endTime);
      run.receive(request, reply);
    }
    if (run.flowing) this.wake();
    return run.still()!;
  }

  private start(design: Scene): void {
    const start = { design, events: [] };
    this.session = new Session(start, this.keepsHistory ? undefined : 0);
    this.traces.clear();
    this.run = new Run(start, this.wake);
    this.run.watch(this.watchlist);
  }

  /** A change that cannot be run leaves the run as it was, with the reason as its problem. */
  private amend(change: () => void): void {
    try {
      change();
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      this.run.problem = error.problem;
      this.wake();
    }
  }
}
