import type { Still } from '../../src/draw/still';
import type { RunReply, RunRequest } from '../../src/playback/protocol';
import { Run } from '../../src/playback/run';
import { addSamples } from '../../src/playback/samples';
import { levelOf } from '../../src/scene/levels';
import type { PlumbError, Problem } from '../../src/scene/message';
import { sendable } from '../../src/scene/scene';
import { mapRecording, type Recording } from '../../src/sim/timeline/recording';
import { showLevel } from '../editor/document';
import type { WorkerLink } from './link';
import { publishReadings, showReadings } from './readings-store';
import { playSoundsOf, speaker } from './sound';
import { showFrame, usePlayback, useStages } from './store';
import { useTraces } from './traces';

const PUBLISH_MILLISECONDS = 100;

/** The editor's host of a `Run`: it takes the requests to a worker, and the replies to the canvas and the stores. */
export class WorkerRun {
  readonly run: Run;
  private unsentStart?: Recording;
  private shown?: Still;
  /** Whether the stores are behind the run. */
  private stale = false;
  private lastPublished = -Infinity;
  private animation?: number;
  private ended = false;
  /** Settles once the worker has answered all that it has been asked. */
  private answered: Promise<unknown> = Promise.resolve();
  private recordingsWanted = 0;

  constructor(
    start: Recording,
    private readonly link: WorkerLink,
    /** The run cannot start, or its worker is gone. */
    private readonly failed: (problem: Problem) => void,
  ) {
    this.run = new Run(start, () => this.wake());
    this.unsentStart = mapRecording(start, sendable);
  }

  /** A run that has nothing to do asks for no animation frames. */
  wake(): void {
    if (!this.ended) this.animation ??= requestAnimationFrame((now) => this.tick(now));
  }

  end(): void {
    this.ended = true;
    speaker.hush();
    if (this.animation !== undefined) cancelAnimationFrame(this.animation);
  }

  /** The run waits until it is here. Undefined if the run ends first. */
  recording(): Promise<Recording | undefined> {
    this.recordingsWanted++;
    const fetched = this.answered
      .then(() => (this.ended ? undefined : (this.unsentStart ?? this.link.call('recording', null))))
      .catch((error: PlumbError) => void (this.ended || this.failed(error.problem)))
      .finally(() => {
        this.recordingsWanted--;
        this.wake();
      });
    return (this.answered = fetched);
  }

  /** The worker's answer comes between two frames, so each shows what the one before it asked for. */
  private tick(now: number): void {
    this.animation = undefined;
    const { run } = this;
    // Painting a crowd fills a frame, so the one that says Paused goes out first with the picture as it is.
    const hasJustPaused = run.paced && !run.flowing;
    if (hasJustPaused) this.stale = true;
    else this.show();
    playSoundsOf(run);
    run.pace(now / 1000, usePlayback.getState().speed);
    const isDue = run.flowing ? now - this.lastPublished >= PUBLISH_MILLISECONDS : this.stale && !hasJustPaused;
    if (isDue && run.latest) this.publish(run.latest, now);
    this.ask();
    if (run.flowing || hasJustPaused) this.wake();
  }

  private show(): void {
    const still = this.run.still();
    // A worker that is behind leaves nothing new to paint, and needs the processor.
    if (!still || still === this.shown || this.run.isTakingOver) return;
    this.shown = still;
    if (still.scene.levels) showLevel(levelOf(still.scene));
    showReadings(still.readings ?? null, still.compared);
    showFrame(still.frame);
  }

  private publish(reply: RunReply, now: number): void {
    this.lastPublished = now;
    this.stale = false;
    const { endTime, stateHash, warnings } = reply;
    const [{ time, step }] = reply.frames;
    const { pacer, seeking, nextEdit } = this.run;
    const { reachedSpeed, lagging } = pacer;
    usePlayback.setState({ time, step, endTime, stateHash, reachedSpeed, lagging, seeking, nextEdit, warnings });
    publishReadings(reply);
  }

  private ask(): void {
    const request = this.link.busy || this.ended || this.recordingsWanted > 0 ? undefined : this.run.nextRequest();
    if (!request) return;
    this.answered = this.link.call('run', { ...request, start: this.unsentStart }).then(
      (reply) => this.ended || this.receive(request, reply),
      (error: PlumbError) => this.ended || this.failed(error.problem),
    );
    this.unsentStart = undefined;
  }

  private receive(request: RunRequest, reply: RunReply): void {
    const { run } = this;
    this.stale = true;
    addSamples(useTraces.getState().live, reply.samples, reply.endTime);
    run.receive(request, reply);
    if (reply.edits) useStages.setState(run.stages, true);
    if (reply.problem) usePlayback.setState({ status: 'paused', problem: reply.problem });
    else if (!run.problem && usePlayback.getState().problem) usePlayback.setState({ problem: null });
    // A worker that is behind goes on at once, without waiting for the next animation frame.
    if (!reply.arrived) this.ask();
  }
}
