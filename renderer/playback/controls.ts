import type { GameInput } from '../../src/playback/game-input';
import type { Run } from '../../src/playback/run';
import { sameData } from '../../src/scene/field-path';
import { differsPhysically, observersDiffer } from '../../src/scene/instruments';
import { levelOf } from '../../src/scene/levels';
import type { Problem } from '../../src/scene/message';
import { objectsOfKind, type Scene } from '../../src/scene/scene';
import type { SimInput } from '../../src/sim/input';
import { curveKey, type Watchlist, watchlistOf } from '../../src/sim/measure/watchlist';
import type { Recording } from '../../src/sim/timeline/recording';
import {
  cancelEdit,
  currentScene,
  currentSelection,
  type DocumentState,
  documentStore,
  showLevel,
} from '../editor/document';
import { clearReadings } from './readings-store';
import { WorkerLink } from './link';
import { type Rename, renameBetween, rewritten } from './rewrite';
import { NO_RUN, showFrame, usePlayback } from './store';
import { forgetTraces, retainTraces } from './traces';
import { WorkerRun } from './worker-run';

interface ActiveRun {
  host: WorkerRun;
  /** The document's scene, as the run last heard of it. */
  scene: Scene;
  watchlist?: Watchlist;
  /** Set while it waits to be played again from its start: the ids that have changed meanwhile. */
  renames?: Rename[];
}

/** The level that was open when the run began, which Reset returns to. */
let startingLevel: string | undefined;

const link = new WorkerLink();
let active: ActiveRun | null = null;

export const currentRun = (): Run | undefined => active?.host.run;

function updateWatchlist(current: ActiveRun): void {
  const selection = currentSelection();
  const watchlist = watchlistOf(currentScene(), selection.length > 1 ? undefined : (selection[0] ?? 'world'));
  if (sameData(watchlist, current.watchlist)) return;
  current.watchlist = watchlist;
  retainTraces(new Set(watchlist.curves.map(curveKey)));
  current.host.run.watch(watchlist);
}

function begin(start: Recording): ActiveRun {
  // The request that ended the last run may be unanswered.
  if (link.busy) link.stop();
  usePlayback.setState({ problem: null });
  forgetTraces();
  const host = new WorkerRun(start, link, endRun);
  const current: ActiveRun = { host, scene: host.run.scene };
  updateWatchlist(current);
  return current;
}

/** Works the run's controls, beginning a run if there is none. */
function control(act: (run: Run) => void): void {
  // The run starts from the design, and not from a gesture that is half made.
  if (!active) cancelEdit();
  if (!active) startingLevel = levelOf(currentScene());
  active ??= begin({ design: currentScene(), events: [] });
  const { run } = active.host;
  act(run);
  usePlayback.setState({ status: run.playing ? 'playing' : 'paused', seeking: run.seeking });
}

export function play(): void {
  control((run) => run.play());
}

export function pause(): void {
  if (active) control((run) => run.pause());
}

export function togglePlay(): void {
  control((run) => run.togglePlay());
}

export function stepBy(count: number): void {
  control((run) => run.stepBy(count));
}

export function goToTime(time: number): void {
  control((run) => run.goToTime(time));
}

/** Ends the run and returns to the design. */
export function reset(): void {
  const wasRunning = active !== null;
  endRun(null);
  if (wasRunning) showLevel(startingLevel);
}

function endRun(problem: Problem | null): void {
  if (active) {
    active.host.end();
    active = null;
    if (link.busy) link.stop();
    else link.call('forget', null).catch(() => link.stop());
    clearReadings();
    showFrame(null);
  }
  usePlayback.setState({ ...NO_RUN, problem });
}

export function setSpeed(speed: number): void {
  usePlayback.setState({ speed });
}

/** Takes effect from the next step, and is recorded for replay. Ignored when there is no run. */
export function sendInput(input: SimInput): void {
  active?.host.run.send(input);
}

/** Where to offer keys and clicks, if there is a run. */
export function gameInput(): GameInput | undefined {
  return active?.host.run.input;
}

/** How the run began and what the user has done in it, or the design alone if there is no run. Pause first. */
export async function recordedRun(): Promise<Recording> {
  const recording = await active?.host.recording();
  const { design } = documentStore.getState();
  return recording ? rewritten(recording, design) : { design, events: [] };
}

/**
 * A run knows objects by their ids, starts its compared runs with its own, and records what its observers see. To change
 * any of these, it is played again.
 */
async function replay(current: ActiveRun): Promise<void> {
  const recording = await current.host.recording();
  if (!recording || active !== current) return;
  const { host, renames } = current;
  const { progress } = host.run;
  host.end();
  active = begin(rewritten(recording, documentStore.getState().design, renames));
  control((run) => run.takeOver(progress));
  sendScene(active);
}

/** Runs the design afresh as far as the moment on screen. `between` is called when there is no run. */
export function rerun(between?: () => void): void {
  const { status, time } = usePlayback.getState();
  reset();
  between?.();
  if (status === 'design') return;
  goToTime(time);
  if (status === 'playing') play();
}

function comparisonOf(scene: Scene): unknown {
  const [comparison] = objectsOfKind(scene, 'comparison');
  return comparison && [comparison.runs, comparison.quantity, comparison.exact];
}

function sendScene(current: ActiveRun): void {
  const { scene, design, editing } = documentStore.getState();
  // What is being drawn joins the run when it is let go.
  if (editing && scene.order !== design.order) return;
  if (differsPhysically(current.scene, scene)) current.host.run.send({ type: 'edit', scene });
  current.scene = scene;
}

function followDocument(state: DocumentState, previous: DocumentState): void {
  const speed = state.scene.world.playbackSpeed;
  const isAnother = state.generation !== previous.generation;
  if (isAnother || speed !== previous.scene.world.playbackSpeed) setSpeed(speed);
  if (isAnother) {
    endRun(null);
    forgetTraces();
  }
  // Play is likely to follow, and should not wait for the worker to load.
  if (state.design !== previous.design) link.start();
  const current = active;
  if (!current) return;
  const [level, earlierLevel] = [state.scene, previous.scene].map(levelOf);
  if (level !== earlierLevel) {
    // The editor follows the run from level to level. Any other change of level ends the run.
    if (state.position !== previous.position || level !== current.host.run.latest?.level) return endRun(null);
    current.scene = state.scene;
    return updateWatchlist(current);
  }
  const rename = renameBetween(previous.scene, state.scene);
  const comparesOthers = !sameData(comparisonOf(state.design), comparisonOf(previous.design));
  if (rename || comparesOthers || observersDiffer(previous.design, state.design)) {
    if (!current.renames) void replay(current);
    current.renames ??= [];
    if (rename) current.renames.push(rename);
  }
  if (current.renames) return;
  updateWatchlist(current);
  sendScene(current);
}

/** Ties the run to the document. Returns the function that unties it and ends the worker. */
export function installPlayback(): () => void {
  const unsubscribe = documentStore.subscribe(followDocument);
  return () => {
    unsubscribe();
    link.stop();
  };
}
