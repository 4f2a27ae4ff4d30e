import type { Line, PlotSources } from '../../../src/draw/plot/lines';
import type { Plot } from '../../../src/scene/kinds/plot';
import type { Message } from '../../../src/scene/message';
import type { FitJob, SolvedFit } from '../../../src/sim/measure/fit/fit';
import type { Translate } from '../../../src/sim/measure/titles';

/** What a plot's view changes of its plot. Undefined takes a field away. */
export type PlotChange = Partial<Pick<Plot, 'range' | 'fit'>>;

/** What plots ask of the editor or the page that shows them. */
export interface PlotHost {
  t: Translate;
  /** Takes the run to a time. */
  seek?(time: number): void;
  /** Saves a range or a fit in the scene. If it does not, the view still remembers them. */
  change?(plotId: string, change: PlotChange): void;
  /** Given, each plot has a button that saves its CSV. */
  save?(fileName: string, contents: string): void;
  /** Makes a fit in another thread, and calls `done` unless it is aborted first. */
  solveFit?(job: FitJob, signal: AbortSignal, done: (solved: SolvedFit | Message) => void): void;
  /** False leaves out fits. */
  fits?: boolean;
  /** Gives each plot buttons that keep the run and discard kept ones, for a host that has none of its own. */
  keepsRuns?: boolean;
  /** Puts a formula's mistake in the user's words. */
  explain?(formula: string, mistake: Message): string;
  /** The user has picked a line in a legend. */
  picked?(line: Line): void;
}

export interface PlotState extends Omit<PlotSources, 't' | 'kept'> {
  /** The run's, if there is one. */
  time?: number;
  /** The least size of text, in pixels. Large plots have larger. */
  fontSize?: number;
  /** Whether a curve still waits for its past. */
  filling?: boolean;
  /** Leaves out the figures, but for those of a fit. */
  compact?: boolean;
  /** Given, the host has a legend of the compared runs, and this is the one that is picked there. */
  pickedRun?: number | null;
}
