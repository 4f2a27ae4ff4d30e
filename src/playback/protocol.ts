// What a `Run` asks of its `Session`, and the answer. It is plain data, since the two may be on different threads.
import type { SceneDifference } from '../scene/difference';
import type { Problem } from '../scene/message';
import type { SimInput } from '../sim/input';
import type { Readings, Samples, Standing } from '../sim/measure/readings';
import type { Watchlist } from '../sim/measure/watchlist';
import type { Warning } from '../sim/warnings';
import type { Frames } from './frames';

/** Each scene of a run has a number, so that a reply can name the one on screen without sending it. The design is 0. */
export type SentEvent = SimInput | { type: 'edit'; version: number; difference: SceneDifference };

/** `play` goes to the first step at or after its time; `time` to the nearest, forward or back. */
export type Goal = { type: 'play' | 'time'; time: number } | { type: 'step'; step: number };

/** Its fields are carried out in this order. */
export interface RunRequest {
  watchlist?: Watchlist;
  events: SentEvent[];
  goal?: Goal;
}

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
  /** Of the moment reached. They do not stop the run. */
  warnings: readonly Warning[];
  /** Empty in a reply to `play`. */
  stateHash: string;
  readings: Readings;
  standings: Standing[];
  samples: Samples[];
}
