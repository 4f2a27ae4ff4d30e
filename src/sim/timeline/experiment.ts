import { levelOf, openLevel } from '../../scene/levels';
import { objectsOfKind, type Scene } from '../../scene/scene';
import { type SimInput, Simulation } from '../simulation';
import { ComparisonRun, type ComparisonState } from '../experiments/comparison';
import { onward } from '../onward';
import { type Packed, release } from './packing';
import { loadSimulation, savedBytes, saveSimulation, type SimulationState } from './saved-simulation';

export type RunEvent = SimInput | { type: 'edit'; scene: Scene };

export interface ExperimentState {
  main: SimulationState;
  comparisonRun?: ComparisonState;
}

/** Is shown the scene's own run around each step, and changes nothing of its motion. */
export interface StepListener {
  beforeStep(run: Simulation): void;
  afterStep(run: Simulation): void;
}

const runsOf = ({ main, comparisonRun }: ExperimentState): SimulationState[] => [main, ...(comparisonRun?.runs ?? [])];

export function stateBytes(state: ExperimentState): number {
  return runsOf(state).reduce((sum, run) => sum + savedBytes(run), 0);
}

/** The state cannot be restored after this. `base` is spared, since other states need it. */
export function releaseState(state: ExperimentState, base?: Packed): void {
  for (const { engineBytes } of runsOf(state)) {
    if (engineBytes !== base) [engineBytes.sources, engineBytes.words].forEach(release);
  }
}

/** A scene's run, with the runs that its comparison sets beside it, all at the same moment. */
export class Experiment {
  main: Simulation;
  readonly comparisonRun?: ComparisonRun;
  listener?: StepListener;
  /** The runs as they were before the edit, if the last thing that happened was one. */
  private unedited?: { main: Simulation; compared: Simulation[] };

  /** The work that is done on the `audited` bodies is counted from the start. */
  constructor(scene: Scene, audited: readonly string[] = []) {
    this.main = new Simulation(scene);
    const [comparison] = objectsOfKind(scene, 'comparison');
    if (comparison) this.comparisonRun = new ComparisonRun(scene, comparison);
    for (const run of this.runs) run.audit(audited);
  }

  /** The bodies whose work has been asked of any of its runs. */
  get audited(): string[] {
    return [...new Set(this.runs.flatMap((run) => [...run.audited]))];
  }

  private get runs(): Simulation[] {
    return [this.main, ...(this.comparisonRun?.simulations ?? [])];
  }

  /** The scene that `takeBackEdit` would return to, if it can. */
  get uneditedScene(): Scene | undefined {
    return this.unedited?.main.scene;
  }

  step(): void {
    if (this.main.problem) return;
    this.unedited = undefined;
    this.listener?.beforeStep(this.main);
    this.main.step();
    this.listener?.afterStep(this.main);
    this.comparisonRun?.step();
    const next = onward(this.main);
    if (next !== this.main) this.comparisonRun?.continueAs(next.scene);
    this.main = next;
  }

  /** An edit that cannot be run throws, and changes nothing. */
  apply(event: RunEvent): void {
    if (event.type === 'edit') return this.edit(event.scene);
    this.unedited = undefined;
    this.main.input(event);
    this.comparisonRun?.input(event);
  }

  takeBackEdit(): void {
    if (!this.unedited) return;
    this.main = this.unedited.main;
    if (this.comparisonRun) this.comparisonRun.simulations = this.unedited.compared;
    this.unedited = undefined;
  }

  snapshot(base?: Packed): ExperimentState {
    return { main: saveSimulation(this.main, base), comparisonRun: this.comparisonRun?.snapshot(base) };
  }

  restore(state: ExperimentState): void {
    this.unedited = undefined;
    this.main = loadSimulation(this.main, state.main);
    if (state.comparisonRun) this.comparisonRun?.restore(state.comparisonRun);
  }

  private edit(edited: Scene): void {
    const scene = openLevel(edited, levelOf(this.main.scene));
    const unedited = { main: this.main, compared: this.comparisonRun?.simulations ?? [] };
    const main = this.main.continueAs(scene).closeJoints();
    this.comparisonRun?.continueAs(scene);
    this.main = main;
    this.unedited = unedited;
  }
}
