// What a `Run` asks of its `Session`, and the answer. It is plain data, since the two may be on different threads.
import type { SceneDifference } from '../scene/difference';
import type { Problem } from '../scene/message';
import type { SimInput } from '../sim/input';
import type { Readings, Samples, Standing } from '../sim/measure/readings';
import type { Watchlist } from '../sim/measure/watchlist';
import type { Warning } from '../sim/warnings';
import type { Frames } from './frames';
import type { Heard, Listening } from './sound/cues';

/** An edit comes as its difference from the scene that was sent before it. */
export type SentEvent = SimInput | { type: 'edit'; difference: SceneDifference };

/** `play` goes to the first step at or after its time; `time` to the nearest, forward or back. */
export type Goal = { type: 'play' | 'time'; time: number } | { type: 'step'; step: number };

/** Its fields are carried out in this order. */
export interface RunRequest {
  watchlist?: Watchlist;
  events: SentEvent[];
  goal?: Goal;
  /** Asks for the sounds of the steps that `play` takes. */
  listening?: Listening;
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
  /** Which scene they are of. A run's scenes are numbered as they are sent, from 0. */
  version: number;
  /** Which of its levels, if it has any. */
  level?: string;
  /** The time of the first edit that is still to come, as after a rewind. */
  nextEdit: number | null;
  /** The objects that edits have added since the last step. */
  newcomers: string[];
  /** False if the time for one request ran out first. */
  arrived: boolean;
  /** Whether a plot still waits for its past. */
  filling: boolean;
  endTime: number;
  history: HistorySize;
  /** Sent when they have changed. */
  marks?: TimelineMark[];
  /** The recorded edits, sent with the marks. */
  edits?: { time: number; version: number }[];
  problem: Problem | null;
  /** Of the moment reached. They do not stop the run. */
  warnings: readonly Warning[];
  /** Empty in a reply to `play`. */
  stateHash: string;
  readings: Readings;
  standings: Standing[];
  samples: Samples[];
  heard?: Heard;
}
