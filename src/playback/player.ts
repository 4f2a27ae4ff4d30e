import type { Still } from '../draw/still';
import { withOverrides } from '../scene/edit/override';
import { differsPhysically } from '../scene/instruments';
import { levelOf, openLevel } from '../scene/levels';
import { PlumbError } from '../scene/message';
import type { Scene } from '../scene/scene';
import type { World } from '../scene/world';
import type { Trace } from '../sim/measure/trace';
import { type Watchlist, watchlistOf } from '../sim/measure/watchlist';
import { mapRecording, type Recording } from '../sim/timeline/recording';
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
  private shown?: Still;
  /** The level that it starts in, and the one whose instruments the run is watching for. */
  private readonly firstLevel?: string;
  private watchedLevel?: string;

  /** Throws a `PlumbError` if the scene cannot be run. `wake` asks for a call of `advance`. */
  constructor(
    design: Scene,
    private readonly wake: () => void,
    private readonly watchlistIn: (level: Scene) => Watchlist = watchlistOf,
    private readonly keepsHistory = false,
  ) {
    this.firstLevel = levelOf(design);
    this.start({ design, events: [] });
  }

  /** Back to the start, paused, with the variables as they have been set. */
  reset(): void {
    this.amend(() => this.start({ design: openLevel(this.run.scene, this.firstLevel), events: [] }));
  }

  /** Before the first step this changes how the run starts; later it changes the run from there on. */
  setVariable(id: string, value: number): void {
    this.amend(() => this.run.send({ type: 'edit', scene: withOverrides(this.run.scene, [[id, value]]) }));
  }

  /** Shows the run in another frame of reference, or with none on the ground. It is played again to the same moment. */
  setFrame(frame: World['frame']): void {
    const seen = (scene: Scene): Scene => ({ ...scene, world: { ...scene.world, frame } });
    const { progress } = this.run;
    const design = seen(this.run.scene);
    this.start(mapRecording(this.session.recording(), seen));
    this.run.takeOver(progress);
    // The session may not have heard of the last move of a slider.
    if (differsPhysically(this.run.scene, design)) this.run.send({ type: 'edit', scene: design });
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
      if (reply.level !== this.watchedLevel) this.watch();
    }
    if (run.flowing) this.wake();
    if (!run.isTakingOver || !this.shown) this.shown = run.still()!;
    return this.shown;
  }

  private start(start: Recording): void {
    this.session = new Session(start, this.keepsHistory ? undefined : 0);
    this.traces.clear();
    this.run = new Run(start, this.wake);
    this.watch();
  }

  private watch(): void {
    const { scene } = this.run;
    this.watchedLevel = levelOf(scene);
    this.run.watch(this.watchlistIn(scene));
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
