import type { GameInput } from '../../src/playback/game-input';
import type { Run } from '../../src/playback/run';
import { differsPhysically } from '../../src/scene/instruments';
import { sameData } from '../../src/scene/field-path';
import type { Problem } from '../../src/scene/message';
import { objectsOfKind, type Scene } from '../../src/scene/scene';
import type { Recording } from '../../src/sim/timeline/timeline';
import { curveKey, type Watchlist, watchlistOf } from '../../src/sim/measure/watchlist';
import type { SimInput } from '../../src/sim/input';
import { currentScene, currentSelection, divertEdits, type DocumentState, documentStore } from '../editor/document';
import { clearReadings, useReadings } from './readings-store';
import { WorkerLink } from './link';
import { adoptScene, KEEP_EDITS, RunEdits } from './run-edits';
import { NO_RUN, showFrame, usePlayback } from './store';
import { forgetTraces, retainTraces, startTraces } from './traces';
import { WorkerRun } from './worker-run';

interface ActiveRun {
  host: WorkerRun;
  edits: RunEdits;
  /** The shown scene that the run last heard of. */
  scene: Scene;
  watchlist?: Watchlist;
  /** Set while the timeline, and not the user, changes the shown scene. */
  revisiting: boolean;
}

const link = new WorkerLink();
let active: ActiveRun | null = null;

function updateWatchlist(current: ActiveRun): void {
  const selection = currentSelection();
  const watchlist = watchlistOf(current.scene, selection.length > 1 ? undefined : (selection[0] ?? 'world'));
  if (sameData(watchlist, current.watchlist)) return;
  current.watchlist = watchlist;
  retainTraces(new Set(watchlist.curves.map(curveKey)));
  current.host.run.watch(watchlist);
}

function begin(): ActiveRun {
  // Ends any gesture, so that the run starts from the design.
  divertEdits(null);
  // The request that ended the last run may be unanswered.
  if (link.busy) link.stop();
  useReadings.setState({ discarded: null });
  usePlayback.setState({ problem: null });
  const scene = currentScene();
  startTraces(scene);
  const host = new WorkerRun(scene, link, {
    failed: endRun,
    sceneChanged(next) {
      current.revisiting = true;
      current.edits.revisit(next);
      current.revisiting = false;
    },
  });
  const current: ActiveRun = { host, scene, edits: new RunEdits({ reset, rerun }), revisiting: false };
  updateWatchlist(current);
  return current;
}

/** Works the run's controls, beginning a run if there is none. */
function control(act: (run: Run) => void): void {
  active ??= begin();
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
  endRun(null);
}

function endRun(problem: Problem | null): void {
  if (active) {
    const discarded = useReadings.getState().edited ? active.scene : null;
    active.host.end();
    active = null;
    if (link.busy) link.stop();
    else link.call('forget', null).catch(() => link.stop());
    divertEdits(null);
    clearReadings();
    useReadings.setState({ discarded });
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

/** The design, and what the user has done in its run, if there is one. Pause first. */
export async function recordedRun(): Promise<Recording> {
  while (active && link.busy) await new Promise((resolve) => setTimeout(resolve, 10));
  const { design } = documentStore.getState();
  if (!active) return { design, events: [] };
  const recording = await link.call('recording', null);
  active?.host.wake();
  // The design has the meters and notes that were added since the start, but may also have taken in the run's edits.
  return differsPhysically(design, recording.design) ? recording : { ...recording, design };
}

/** Makes the edits of the run, or of the one just reset, part of the design. */
export function keepRunEdits(): void {
  const { discarded } = useReadings.getState();
  if (active) active.edits.keep();
  else if (discarded) adoptScene(KEEP_EDITS.label, discarded);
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

function followDocument(state: DocumentState, previous: DocumentState): void {
  const speed = state.scene.world.playbackSpeed;
  const isAnother = state.generation !== previous.generation;
  if (isAnother || speed !== previous.scene.world.playbackSpeed) setSpeed(speed);
  if (isAnother) {
    reset();
    forgetTraces();
  }
  const current = active;
  if (state.design !== previous.design) {
    useReadings.setState({ discarded: null });
    // Play is likely to follow, and should not wait for the worker to load.
    link.start();
    // The compared runs start with the scene's own, so changing them means starting again, once this edit is over.
    const restarts = current && !sameData(comparisonOf(state.design), comparisonOf(previous.design));
    if (restarts) queueMicrotask(() => active === current && rerun());
  }
  if (!current || current.edits.visitingDesign) return;
  const before = current.scene;
  current.scene = state.scene;
  updateWatchlist(current);
  if (!current.revisiting && differsPhysically(before, state.scene)) {
    current.edits.note(state.scene);
    current.host.run.send({ type: 'edit', scene: state.scene });
  }
}

/** Ties the run to the document. Returns the function that unties it and ends the worker. */
export function installPlayback(): () => void {
  const unsubscribe = documentStore.subscribe(followDocument);
  return () => {
    unsubscribe();
    link.stop();
  };
}
