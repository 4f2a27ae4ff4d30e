import { clamp } from '../math/portable';
import type { Scene } from '../scene/scene';
import { type Frame, FrameView } from '../sim/frame';
import { Reader } from '../sim/measure/reader';
import { type KeepGoing, type RecordedEvent, Timeline } from '../sim/timeline/timeline';
import { type Watchlist, watchlistOf } from '../sim/measure/watchlist';
import type { Still } from '../draw/still';

/** The run's own frame, then those of the runs that it is compared with. */
interface Frames {
  scene: Scene;
  frames: Frame[];
}

/** A run that is stepped and shown on the same thread, and only goes forward: for thumbnails, videos and the page. */
export class LocalPlayback {
  readonly timeline: Timeline;
  private readonly reader = new Reader();
  private readonly watchlists = new WeakMap<Scene, Watchlist>();
  private earlier?: Frames;

  /** `events` are those of a recorded run, to be played again. May throw a `PlumbError`. */
  constructor(design: Scene, events: RecordedEvent[] = []) {
    this.timeline = new Timeline(design, 0, events);
  }

  get scene(): Scene {
    return this.timeline.experiment.main.scene;
  }

  /** Steps until the run is at `time` or just past it. False if `keepGoing` cut that short. */
  advance(time: number, keepGoing?: KeepGoing): boolean {
    const { timeline } = this;
    // A sum of steps may fall short of the time that it stands for by rounding.
    const wanted = time - 1e-6 * timeline.timeStep;
    if (timeline.time >= wanted) return true;
    this.earlier = undefined;
    if (!timeline.stepUntil(() => timeline.time + timeline.timeStep >= wanted, keepGoing)) return false;
    this.earlier = this.frames();
    timeline.step();
    return true;
  }

  /** What to paint for a time within the last step; left out, its end. */
  still(time = Infinity): Still {
    const { scene, frames } = this.frames();
    const earlier = this.earlier?.scene === scene ? this.earlier.frames : frames;
    const span = frames[0].time - earlier[0].time;
    const blend = span > 0 ? clamp((time - earlier[0].time) / span, 0, 1) : 1;
    const [frame, ...compared] = frames.map((later, run) => new FrameView(scene, earlier[run], later, blend));
    const watchlist = this.watchlists.get(scene) ?? watchlistOf(scene);
    this.watchlists.set(scene, watchlist);
    const readings = this.reader.read(this.timeline.experiment.main, watchlist);
    return { scene, frame, compared, readings };
  }

  private frames(): Frames {
    const { main, comparisonRun } = this.timeline.experiment;
    return { scene: main.scene, frames: [main, ...(comparisonRun?.runs ?? [])].map((run) => run.frame()) };
  }
}
