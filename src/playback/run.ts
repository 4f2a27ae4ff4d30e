import type { Still } from '../draw/still';
import { differenceOf } from '../scene/difference';
import { openLevel } from '../scene/levels';
import type { Problem } from '../scene/message';
import type { Scene } from '../scene/scene';
import type { Watchlist } from '../sim/measure/watchlist';
import type { RunEvent } from '../sim/timeline/experiment';
import { type Recording, scenesOf } from '../sim/timeline/recording';
import { blendAt, type Frames, viewsBetween } from './frames';
import { GameInput } from './game-input';
import { Pacer } from './pacer';
import type { Goal, RunReply, RunRequest, SentEvent } from './protocol';
import type { Heard, Listening } from './sound/cues';

/** `steps` counts from wherever the run then is. */
type Move = Goal | { type: 'steps'; count: number };
/** What the user asked for, kept in order until the session is free. */
type Action = RunEvent | Move;

/** A scene of a run, and the time from which it holds. */
export interface Stage {
  time: number;
  scene: Scene;
}

/** How far a run has been, and where it is now. */
export interface Progress {
  end: number;
  moment: number;
  playing: boolean;
}

function isMove(action: Action): action is Move {
  return action.type === 'time' || action.type === 'step' || action.type === 'steps' || action.type === 'play';
}

/** Of a series of these, only the last matters. */
const REPLACEABLE = new Set<Action['type']>(['edit', 'drag', 'pointer', 'time']);

/**
 * The user's side of a run: it asks a `Session` for whole steps, and shows the moments between them. It has no clock
 * and no thread. For each picture its host calls `pace`, takes `nextRequest` to the session, brings the reply to
 * `receive`, and paints `still`.
 */
export class Run {
  readonly input: GameInput = new GameInput(this);
  readonly pacer = new Pacer();
  latest?: RunReply;
  /** Why the run has stopped, or refused an edit. */
  problem: Problem | null = null;
  /** Whether it was `flowing` at the last call of `pace`, and has not jumped since. */
  paced = false;
  /** As given to `pace`. */
  speed = 1;
  /** Set by a host that plays sound. Only steps that are played are heard, and none on the way to a moment. */
  listening?: Listening;
  private heard?: Heard;
  private isPlaying = false;
  private readonly versions: Scene[];
  private readonly actions: Action[] = [];
  private unsentWatchlist?: Watchlist;
  /** Whether the request that is out carries an edit. */
  private isEditOut = false;
  private handover?: Goal;
  private earlier?: Frames;
  private shown?: { reply: RunReply; blend: number; still: Still };

  /** `wake` asks the host for another picture. The host also goes on for as long as the run is `flowing`. */
  constructor(
    start: Recording,
    private readonly wake: () => void,
  ) {
    this.versions = scenesOf(start);
  }

  /** With every edit, even one that is still on its way or that a rewind has put ahead of the present moment. */
  get scene(): Scene {
    const edit = this.actions.findLast((action) => action.type === 'edit');
    return openLevel(edit?.scene ?? this.versions[this.versions.length - 1], this.latest?.level);
  }

  /** The time of the first edit that the present moment does not have yet, if there is one. */
  get nextEdit(): number | null {
    const isEditing = this.isEditOut || this.actions.some((action) => action.type === 'edit');
    return isEditing ? null : (this.latest?.nextEdit ?? null);
  }

  /** The scene that it began with, and that of each recorded edit. */
  get stages(): Stage[] {
    const edits = this.latest?.edits ?? [];
    return [{ time: 0, version: 0 }, ...edits].map(({ time, version }) => ({ time, scene: this.versions[version] }));
  }

  get playing(): boolean {
    return this.isPlaying;
  }

  /** Playing, with no other moment to get to first. */
  get flowing(): boolean {
    return this.playing && !this.actions.some(isMove);
  }

  /** The time that it is hurrying to, if any. */
  get seeking(): number | null {
    return this.actions.findLast((action): action is Goal & { time: number } => action.type === 'time')?.time ?? null;
  }

  play(): void {
    this.isPlaying = true;
    this.wake();
  }

  /** It also gives up going to any moment that has not been reached. */
  pause(): void {
    this.actions.splice(0, Infinity, ...this.actions.filter((action) => !isMove(action)));
    this.stopPlaying();
  }

  /** Pauses a run that is playing or hurrying to a time, and otherwise plays. */
  togglePlay(): void {
    if (this.playing || this.seeking !== null) this.pause();
    else this.play();
  }

  /** Pauses and moves by whole steps, backward if negative. */
  stepBy(count: number): void {
    this.move({ type: 'steps', count });
  }

  /** Pauses at the step nearest to a time, rewinding or running as fast as it can to get there. */
  goToTime(time: number): void {
    this.move({ type: 'time', time });
  }

  /**
   * For a run that takes over the recording of another: goes as far as that one had been, so that the timeline and the
   * plots are whole, and then to its moment.
   */
  takeOver({ end, moment, playing }: Progress): void {
    this.handover = { type: 'time', time: moment };
    this.actions.push({ type: 'time', time: end }, this.handover);
    this.isPlaying = playing;
    this.wake();
  }

  /** What `takeOver` needs. */
  get progress(): Progress {
    const moment = this.seeking ?? this.latest?.frames[0].time ?? 0;
    const ahead = this.isTakingOver
      ? this.actions.flatMap((action) => (action.type === 'time' ? action.time : []))
      : [];
    return { end: Math.max(this.latest?.endTime ?? 0, ...ahead), moment, playing: this.playing };
  }

  /** Its moments are then only on the way, and the host should go on showing the other run's. */
  get isTakingOver(): boolean {
    return this.handover !== undefined && this.actions.includes(this.handover);
  }

  /** An input or an edit. It takes effect from the next step, and is recorded for replay. */
  send(event: RunEvent): void {
    this.queue(event);
  }

  watch(watchlist: Watchlist): void {
    this.unsentWatchlist = watchlist;
    this.wake();
  }

  /** `seconds` is the host's clock, and `speed` is in simulated seconds for each of them. */
  pace(seconds: number, speed: number): void {
    const { latest, pacer, flowing } = this;
    this.speed = speed;
    if (!latest) return;
    const [{ time }] = latest.frames;
    if (!flowing || !this.paced) pacer.restart(time);
    if (flowing) pacer.advance(seconds, speed, time, this.sceneOf(latest).world.timeStep);
    this.paced = flowing;
  }

  /** What to ask the session, if anything. Call it only once the last request has been answered. */
  nextRequest(): RunRequest | undefined {
    const events = this.takeEvents();
    const goal = this.nextGoal();
    const { latest, unsentWatchlist: watchlist } = this;
    const isComplete = latest && !latest.filling && (latest.stateHash !== '' || this.flowing);
    if (isComplete && !goal && events.length === 0 && !watchlist) return undefined;
    this.unsentWatchlist = undefined;
    return { watchlist, events, goal, listening: this.listening };
  }

  receive({ goal, events }: RunRequest, reply: RunReply): void {
    const before = this.latest;
    const isSameScene = before?.version === reply.version && before.level === reply.level;
    const taken = isSameScene ? reply.frames[0].step - before.frames[0].step : NaN;
    if (taken !== 0) this.earlier = reply.earlier ?? (taken === 1 ? before?.frames : undefined);
    if (goal && goal.type !== 'play') this.paced = false;
    this.latest = { ...reply, marks: reply.marks ?? before?.marks, edits: reply.edits ?? before?.edits };
    this.isEditOut = false;
    if (reply.heard) this.heard = { ...reply.heard, cues: [...(this.heard?.cues ?? []), ...reply.heard.cues] };
    if (reply.arrived && goal && this.actions[0] === goal) this.actions.shift();
    // Letting go of the keys is no sign that the trouble is over.
    if (reply.problem || goal || events.some(({ type }) => type !== 'release-keys')) this.problem = reply.problem;
    if (reply.problem) this.stopPlaying();
    this.wake();
  }

  /** What has been heard since this was last asked, and the moment that is about to be shown. */
  takeHeard(): (Heard & { shownTime: number }) | undefined {
    const { heard, latest } = this;
    this.heard = undefined;
    return heard && { ...heard, shownTime: Math.min(this.pacer.target, latest!.frames[0].time) };
  }

  /** What to paint, once the session has answered. It is the same object for as long as the picture is the same. */
  still(): Still | undefined {
    const { latest: reply, shown } = this;
    if (!reply) return undefined;
    const { frames, readings } = reply;
    const earlier = this.earlier ?? frames;
    const blend = this.paced && this.flowing ? blendAt(this.pacer.target, earlier, frames) : 1;
    if (reply === shown?.reply && blend === shown.blend) return shown.still;
    const scene = this.sceneOf(reply);
    this.shown = { reply, blend, still: { scene, readings, ...viewsBetween(scene, earlier, frames, blend) } };
    return this.shown.still;
  }

  private sceneOf({ version, level }: RunReply): Scene {
    return openLevel(this.versions[version], level);
  }

  private stopPlaying(): void {
    this.isPlaying = false;
    this.input.releaseAll();
    this.wake();
  }

  private move(move: Move): void {
    this.stopPlaying();
    this.input.noteSeek();
    this.queue(move);
  }

  private queue(action: Action): void {
    const last = this.actions.at(-1);
    if (last?.type === 'steps' && action.type === 'steps') last.count += action.count;
    else if (last?.type === action.type && REPLACEABLE.has(action.type)) this.actions.splice(-1, 1, action);
    else this.actions.push(action);
    this.wake();
  }

  /** Those that come before the next move. */
  private takeEvents(): SentEvent[] {
    const events: SentEvent[] = [];
    for (let action = this.actions[0]; action && !isMove(action); action = this.actions[0]) {
      this.actions.shift();
      if (action.type !== 'edit') events.push(action);
      else {
        events.push({ type: 'edit', difference: differenceOf(this.versions[this.versions.length - 1], action.scene) });
        this.versions.push(action.scene);
        this.isEditOut = true;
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
    const due = frame && this.flowing && this.paced && target > frame.time;
    return due ? { type: 'play', time: target } : undefined;
  }
}
