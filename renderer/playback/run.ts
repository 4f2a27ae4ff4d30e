import { clamp } from '../../src/math/portable';
import { differenceOf } from '../../src/scene/difference';
import type { PlumbError, Problem } from '../../src/scene/message';
import { type Scene, sendable } from '../../src/scene/scene';
import { FrameView } from '../../src/sim/frame';
import type { Watchlist } from '../../src/sim/measure/watchlist';
import type { SimInput } from '../../src/sim/input';
import type { WorkerLink } from './link';
import { Pacer } from '../../src/playback/pacer';
import type { Frames, Goal, RunReply, RunRequest, SentEvent } from './protocol';
import { publishReadings, showReadings } from './readings-store';
import { showFrame, usePlayback } from './store';
import { useTraces } from './traces';
import { addSamples } from '../../src/playback/samples';

const PUBLISH_MILLISECONDS = 100;

/** What the user asked for, kept in order until the worker is free. `steps` counts from wherever the run then is. */
type Action = SimInput | { type: 'edit'; scene: Scene } | Goal | { type: 'steps'; count: number };

function isMove(action: Action): action is Goal | Extract<Action, { type: 'steps' }> {
  return action.type === 'time' || action.type === 'step' || action.type === 'steps' || action.type === 'play';
}

/** Of a series of these, only the last matters. */
const REPLACEABLE = new Set<Action['type']>(['edit', 'drag', 'pointer', 'time']);

export interface RunListener {
  /** The moment on screen belongs to another of the run's scenes than the last one given to `edit`. */
  sceneChanged(scene: Scene): void;
  /** The run cannot start, or its worker is gone. */
  failed(problem: Problem): void;
}

/** The interface's side of a run: it asks the worker for whole steps, and shows the moments between them. */
export class Run {
  private readonly pacer = new Pacer();
  private readonly versions: Scene[];
  private readonly actions: Action[] = [];
  private unsent: Pick<RunRequest, 'start' | 'watchlist'>;
  private shownVersion = 0;
  private latest?: RunReply;
  private earlier?: Frames;
  private shown?: { reply: RunReply; blend: number };
  /** Whether the picture and the numbers are behind `latest`. */
  private stale = false;
  private wasPlaying = false;
  private lastPublished = -Infinity;
  private animation?: number;
  private ended = false;

  constructor(
    design: Scene,
    private readonly link: WorkerLink,
    private readonly listener: RunListener,
  ) {
    this.versions = [design];
    this.unsent = { start: sendable(design) };
  }

  watch(watchlist: Watchlist): void {
    this.unsent.watchlist = watchlist;
    this.wake();
  }

  act(action: Action): void {
    const last = this.actions.at(-1);
    if (last?.type === 'steps' && action.type === 'steps') last.count += action.count;
    else if (last?.type === action.type && REPLACEABLE.has(action.type)) this.actions.splice(-1, 1, action);
    else this.actions.push(action);
    this.wake();
  }

  /** Gives up going to any moment that has not been reached. */
  halt(): void {
    this.actions.splice(0, Infinity, ...this.actions.filter((action) => !isMove(action)));
    this.wake();
  }

  /** Call it when the status changes. A run that has nothing to do asks for no animation frames. */
  wake(): void {
    if (!this.ended) this.animation ??= requestAnimationFrame((now) => this.tick(now));
  }

  end(): void {
    this.ended = true;
    if (this.animation !== undefined) cancelAnimationFrame(this.animation);
  }

  private get playing(): boolean {
    return usePlayback.getState().status === 'playing' && !this.actions.some(isMove);
  }

  private tick(now: number): void {
    this.animation = undefined;
    const { latest, pacer, playing } = this;
    if (latest) {
      const [{ time }] = latest.frames;
      const hasJustPaused = this.wasPlaying && !playing;
      if (playing !== this.wasPlaying) {
        pacer.restart(time);
        this.stale = true;
      }
      this.wasPlaying = playing;
      // Painting a crowd fills a frame, so the one that says Paused goes out first with the picture as it is.
      if (hasJustPaused) {
        this.ask();
        return this.wake();
      }
      if (playing || this.stale) this.show(latest, playing ? pacer.target : time);
      if (playing ? now - this.lastPublished >= PUBLISH_MILLISECONDS : this.stale) this.publish(latest, now);
      this.stale = false;
      const { timeStep } = this.versions[latest.version].world;
      if (playing) pacer.advance(now / 1000, usePlayback.getState().speed, time, timeStep);
    }
    this.ask();
    if (playing) this.wake();
  }

  private show(reply: RunReply, time: number): void {
    const { frames, version, readings } = reply;
    const earlier = this.earlier ?? frames;
    const span = frames[0].time - earlier[0].time;
    const blend = span > 0 ? clamp((time - earlier[0].time) / span, 0, 1) : 1;
    // A worker that is behind leaves nothing new to paint, and needs the processor.
    if (reply === this.shown?.reply && blend === this.shown.blend) return;
    this.shown = { reply, blend };
    const [own, ...compared] = frames.map(
      (frame, i) => new FrameView(this.versions[version], earlier[i], frame, blend),
    );
    showReadings(readings, compared);
    showFrame(own);
  }

  private publish(reply: RunReply, now: number): void {
    this.lastPublished = now;
    const { endTime, stateHash } = reply;
    const [{ time, step }] = reply.frames;
    const { reachedSpeed, lagging } = this.pacer;
    const seeking = this.actions.findLast((action) => action.type === 'time');
    const seekingTime = seeking && 'time' in seeking ? seeking.time : null;
    usePlayback.setState({ time, step, endTime, stateHash, reachedSpeed, lagging, seeking: seekingTime });
    publishReadings(reply);
  }

  private ask(): void {
    if (this.link.busy || this.ended) return;
    const events = this.takeEvents();
    const goal = this.nextGoal();
    const { latest, unsent } = this;
    const wantsHash = latest?.stateHash === '' && !this.playing;
    if (!goal && events.length === 0 && !unsent.start && !unsent.watchlist && !latest?.filling && !wantsHash) return;
    this.unsent = {};
    this.link.call('run', { ...unsent, events, goal }).then(
      (reply) => this.receive(reply, goal, events.length > 0),
      (error: PlumbError) => this.ended || this.listener.failed(error.problem),
    );
  }

  /** Those that come before the next move. */
  private takeEvents(): SentEvent[] {
    const events: SentEvent[] = [];
    let base = this.versions[this.latest?.version ?? 0];
    for (let action = this.actions[0]; action && !isMove(action); action = this.actions[0]) {
      this.actions.shift();
      if (action.type !== 'edit') events.push(action);
      else {
        this.shownVersion = this.versions.push(action.scene) - 1;
        events.push({ type: 'edit', version: this.shownVersion, difference: differenceOf(base, action.scene) });
        base = action.scene;
      }
    }
    return events;
  }

  private nextGoal(): Goal | undefined {
    const [move] = this.actions;
    const frame = this.latest?.frames[0];
    if (move?.type === 'steps') return (this.actions[0] = { type: 'step', step: (frame?.step ?? 0) + move.count });
    if (move && isMove(move)) return move;
    const { target } = this.pacer;
    const due = frame && this.playing && this.wasPlaying && target > frame.time;
    return due ? { type: 'play', time: target } : undefined;
  }

  private receive(reply: RunReply, goal: Goal | undefined, hadEvents: boolean): void {
    if (this.ended) return;
    const before = this.latest;
    const taken = before?.version === reply.version ? reply.frames[0].step - before.frames[0].step : NaN;
    if (taken !== 0) this.earlier = reply.earlier ?? (taken === 1 ? before?.frames : undefined);
    if (goal && goal.type !== 'play') this.wasPlaying = false;
    this.latest = { ...reply, marks: reply.marks ?? before?.marks };
    this.stale = true;
    addSamples(useTraces.getState().live, reply.samples, reply.endTime);
    if (reply.arrived && goal && this.actions[0] === goal) this.actions.shift();
    if (reply.version !== this.shownVersion && !this.actions.some((action) => action.type === 'edit')) {
      this.shownVersion = reply.version;
      this.listener.sceneChanged(this.versions[reply.version]);
    }
    if (reply.problem) usePlayback.setState({ status: 'paused', problem: reply.problem });
    else if ((goal || hadEvents) && usePlayback.getState().problem) usePlayback.setState({ problem: null });
    // A worker that is behind goes on at once, without waiting for the next animation frame.
    if (!reply.arrived) this.ask();
    this.wake();
  }
}
