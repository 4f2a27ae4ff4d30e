import type { Still } from '../../src/draw/still';
import type { RunReply, RunRequest } from '../../src/playback/protocol';
import { Run } from '../../src/playback/run';
import { addSamples } from '../../src/playback/samples';
import type { PlumbError, Problem } from '../../src/scene/message';
import { type Scene, sendable } from '../../src/scene/scene';
import type { WorkerLink } from './link';
import { publishReadings, showReadings } from './readings-store';
import { showFrame, usePlayback } from './store';
import { useTraces } from './traces';

const PUBLISH_MILLISECONDS = 100;

interface RunListener {
  /** The moment on screen belongs to another of the run's scenes than the last one sent to it. */
  sceneChanged(scene: Scene): void;
  /** The run cannot start, or its worker is gone. */
  failed(problem: Problem): void;
}

/** The editor's host of a `Run`: it takes the requests to a worker, and the replies to the canvas and the stores. */
export class WorkerRun {
  readonly run: Run;
  private unsentDesign?: Scene;
  private shown?: Still;
  /** Whether the stores are behind the run. */
  private stale = false;
  private lastPublished = -Infinity;
  private animation?: number;
  private ended = false;

  constructor(
    design: Scene,
    private readonly link: WorkerLink,
    private readonly listener: RunListener,
  ) {
    this.run = new Run(design, () => this.wake());
    this.unsentDesign = sendable(design);
  }

  /** A run that has nothing to do asks for no animation frames. */
  wake(): void {
    if (!this.ended) this.animation ??= requestAnimationFrame((now) => this.tick(now));
  }

  end(): void {
    this.ended = true;
    if (this.animation !== undefined) cancelAnimationFrame(this.animation);
  }

  /** The worker's answer comes between two frames, so each shows what the one before it asked for. */
  private tick(now: number): void {
    this.animation = undefined;
    const { run } = this;
    // Painting a crowd fills a frame, so the one that says Paused goes out first with the picture as it is.
    const hasJustPaused = run.paced && !run.flowing;
    if (hasJustPaused) this.stale = true;
    else this.show();
    run.pace(now / 1000, usePlayback.getState().speed);
    const isDue = run.flowing ? now - this.lastPublished >= PUBLISH_MILLISECONDS : this.stale && !hasJustPaused;
    if (isDue && run.latest) this.publish(run.latest, now);
    this.ask();
    if (run.flowing || hasJustPaused) this.wake();
  }

  private show(): void {
    const still = this.run.still();
    // A worker that is behind leaves nothing new to paint, and needs the processor.
    if (!still || still === this.shown) return;
    this.shown = still;
    showReadings(still.readings ?? null, still.compared);
    showFrame(still.frame);
  }

  private publish(reply: RunReply, now: number): void {
    this.lastPublished = now;
    this.stale = false;
    const { endTime, stateHash, warnings } = reply;
    const [{ time, step }] = reply.frames;
    const { pacer, seeking } = this.run;
    const { reachedSpeed, lagging } = pacer;
    usePlayback.setState({ time, step, endTime, stateHash, reachedSpeed, lagging, seeking, warnings });
    publishReadings(reply);
  }

  private ask(): void {
    const request = this.link.busy || this.ended ? undefined : this.run.nextRequest();
    if (!request) return;
    this.link.call('run', { ...request, start: this.unsentDesign }).then(
      (reply) => this.ended || this.receive(request, reply),
      (error: PlumbError) => this.ended || this.listener.failed(error.problem),
    );
    this.unsentDesign = undefined;
  }

  private receive(request: RunRequest, reply: RunReply): void {
    const { run } = this;
    this.stale = true;
    addSamples(useTraces.getState().live, reply.samples, reply.endTime);
    if (run.receive(request, reply)) this.listener.sceneChanged(run.scene);
    if (reply.problem) usePlayback.setState({ status: 'paused', problem: reply.problem });
    else if (!run.problem && usePlayback.getState().problem) usePlayback.setState({ problem: null });
    // A worker that is behind goes on at once, without waiting for the next animation frame.
    if (!reply.arrived) this.ask();
  }
}
