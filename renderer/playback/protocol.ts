import type { SceneDifference } from '../../src/scene/difference';
import type { Problem } from '../../src/scene/message';
import type { Scene } from '../../src/scene/scene';
import type { Frame } from '../../src/sim/frame';
import type { Preview, Readings, Samples, Standing } from '../../src/sim/measure/readings';
import type { SweepCase, SweepOutcome } from '../../src/sim/experiments/sweep-plan';
import type { Recording } from '../../src/sim/timeline/timeline';
import type { Watchlist } from '../../src/sim/measure/watchlist';
import type { SimInput } from '../../src/sim/input';

/** Each scene of a run has a number, so that a reply can name the one on screen without sending it. The design is 0. */
export type SentEvent = SimInput | { type: 'edit'; version: number; difference: SceneDifference };

/** `play` goes to the first step at or after its time; `time` to the nearest, forward or back. */
export type Goal = { type: 'play' | 'time'; time: number } | { type: 'step'; step: number };

/** Its parts are carried out in this order. */
export interface RunRequest {
  /** Begins a run. */
  start?: Scene;
  watchlist?: Watchlist;
  events: SentEvent[];
  goal?: Goal;
}

/** The scene's own run, then each run that it is compared with. */
export type Frames = [own: Frame, ...compared: Frame[]];

export interface TimelineMark {
  time: number;
  type: 'edit' | 'input';
}

/** In bytes. */
export interface HistorySize {
  used: number;
  budget: number;
}

export interface RunReply {
  frames: Frames;
  /** Those of one step earlier, when playing has taken more than one. */
  earlier?: Frames;
  version: number;
  /** False if the time for one request ran out first. */
  arrived: boolean;
  /** Whether a plot still waits for its past. */
  filling: boolean;
  endTime: number;
  history: HistorySize;
  /** Sent when they have changed. */
  marks?: TimelineMark[];
  problem: Problem | null;
  /** Empty in a reply to `play`. */
  stateHash: string;
  readings: Readings;
  standings: Standing[];
  samples: Samples[];
}

export interface PreviewRequest {
  /** From the scene of the request before, or from an empty one. */
  difference: SceneDifference;
  /** Whose paths to follow. */
  bodies: string[];
}

/** What a worker can be asked, and what it answers. */
export interface Jobs {
  run(request: RunRequest): RunReply;
  recording(request: null): Recording;
  /** Lets go of the run. */
  forget(request: null): null;
  preview(request: PreviewRequest): Preview;
  /** Works for a slice of time, and answers null until the case is done. Null asks it to go on. */
  sweep(request: SweepCase | null): SweepOutcome | null;
}

export type Job = keyof Jobs;
export type RequestOf<J extends Job> = Parameters<Jobs[J]>[0];
export type ReplyOf<J extends Job> = ReturnType<Jobs[J]>;

export interface Question<J extends Job = Job> {
  job: J;
  request: RequestOf<J>;
}

export type Answer = { reply: ReplyOf<Job> } | { failure: Problem };
