import { LocalPlayback } from '../../src/playback/local-playback';
import type { Still } from '../../src/draw/still';
import { withOverrides } from '../../src/scene/edit/override';
import { PlumbError, type Problem } from '../../src/scene/message';
import type { Scene } from '../../src/scene/scene';
import type { RunEvent } from '../../src/sim/timeline/experiment';
import { addSamples } from '../../src/playback/samples';
import { Recorder } from '../../src/sim/measure/recorder';
import type { Trace } from '../../src/sim/measure/trace';
import { watchlistOf } from '../../src/sim/measure/watchlist';
import { Pacer } from '../../src/playback/pacer';

/** How long one animation frame may spend on stepping, in milliseconds. */
const SLICE = 24;

/** The run of a page. It asks for animation frames only while something changes. */
export class Player {
  playing = false;
  /** A multiple of the scene's own playback speed. */
  speed = 1;
  /** The time that it is hurrying to, if any. */
  seeking?: number;
  readonly traces = new Map<string, Trace>();
  private recorder!: Recorder;
  readonly pacer = new Pacer();
  readonly listeners: ((still: Still) => void)[] = [];
  private playback!: LocalPlayback;
  private refusal?: Problem;
  private isAwake = false;

  /** Throws a `PlumbError` if the scene cannot be run. */
  constructor(private design: Scene) {
    this.reset();
  }

  get scene(): Scene {
    return this.playback.scene;
  }

  get problem(): Problem | null {
    return this.refusal ?? this.playback.timeline.experiment.main.problem;
  }

  stateHash(): string {
    return this.playback.timeline.experiment.main.stateHash();
  }

  /** Back to the start, with the sliders where they are. */
  reset(): void {
    this.playback = new LocalPlayback(this.design);
    this.traces.clear();
    this.recorder = new Recorder(this.playback.timeline);
    this.recorder.setCurves(watchlistOf(this.design).curves);
    this.setPlaying(false);
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    this.seeking = this.refusal = undefined;
    this.pacer.restart(this.playback.timeline.time);
    this.wake();
  }

  step(): void {
    this.setPlaying(false);
    this.playback.timeline.step();
  }

  /** Runs on to the step nearest to a later time. */
  runTo(time: number): void {
    this.setPlaying(false);
    this.seeking = time;
  }

  send(event: RunEvent): void {
    this.playback.timeline.record(event);
    this.wake();
  }

  /** Before the first step this changes how the run starts; later it changes the run from there on. */
  setVariable(id: string, value: number): void {
    const before = this.design;
    const edited = withOverrides(before, [[id, value]]);
    try {
      this.design = edited;
      if (this.playback.timeline.steps > 0) this.send({ type: 'edit', scene: edited });
      else this.reset();
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      this.design = before;
      this.refusal = error.problem;
      this.wake();
    }
  }

  wake(): void {
    if (!this.isAwake) requestAnimationFrame((now) => this.tick(now));
    this.isAwake = true;
  }

  private tick(now: number): void {
    this.isAwake = false;
    const { playback, pacer } = this;
    const { timeline } = playback;
    const deadline = performance.now() + SLICE;
    const keepGoing = (): boolean => performance.now() < deadline;
    if (this.seeking !== undefined && timeline.seekTime(this.seeking, keepGoing)) this.seeking = undefined;
    if (this.playing) {
      pacer.advance(now / 1000, this.speed * this.scene.world.playbackSpeed, timeline.time, timeline.timeStep);
      playback.advance(pacer.target, keepGoing);
      if (timeline.experiment.main.problem) this.playing = false;
    }
    addSamples(this.traces, this.recorder.take(), timeline.endTime);
    const still = playback.still(this.playing ? pacer.target : undefined);
    for (const listener of this.listeners) listener(still);
    if (this.playing || this.seeking !== undefined) this.wake();
  }
}
