import { create } from 'zustand';
import { INTEGRATORS } from '../../../src/math/integrators';
import { addObject, deleteObjects, removeValue } from '../../../src/scene/edit';
import type { ComparedRun, Comparison } from '../../../src/scene/kinds/comparison';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { currentScene, currentSelection, edit } from '../../editor/document';
import { rerun } from '../../playback/controls';
import { useReadings } from '../../playback/readings-store';

const LABELS = {
  start: { label: 'Compare integrators' },
  change: { label: 'Change the comparison' },
  stop: { label: 'Stop comparing' },
  halve: { label: 'Halve the step' },
};

/** The errors as they stood before the step was last halved, and the step that they should now be set against. */
export const useErrorsBefore = create<{
  errors: number[];
  timeStep: number;
  comparison: Comparison;
  time: number;
} | null>(() => null);

export const comparisonIn = (scene: Scene): Comparison | undefined => objectsOfKind(scene, 'comparison')[0];

export const ALL_INTEGRATORS: ComparedRun[] = INTEGRATORS.filter((name) => name !== 'auto').map((integrator) => ({
  integrator,
  divisions: 1,
}));

export function stepSizes({ world: { integrator } }: Scene): ComparedRun[] {
  return [1, 2, 4, 8].map((divisions) => ({ integrator, divisions }));
}

/** What is already plotted, or else the position of the selected or the first moving body. */
function likelyQuantity(scene: Scene): string {
  const [plotted] = objectsOfKind(scene, 'plot').flatMap(({ curves, against }) => (against === 't' ? curves : []));
  const moving = objectsOfKind(scene, 'body').filter((body) => body.motion === 'dynamic');
  const body = moving.find(({ id }) => currentSelection().includes(id)) ?? moving[0];
  return plotted?.formula ?? (body ? `${body.id}.${scene.world.gravity[1] === 0 ? 'x' : 'y'}` : 'world.energy');
}

export function startComparing(runs: ComparedRun[]): void {
  const scene = currentScene();
  const quantity = likelyQuantity(scene);
  edit(LABELS.start.label, (draft) => {
    addObject(draft, { kind: 'comparison', runs, quantity });
    const isPlotted = objectsOfKind(scene, 'plot').some(({ curves }) =>
      curves.some(({ formula }) => formula === quantity),
    );
    if (!isPlotted) addObject(draft, { kind: 'plot', curves: [{ formula: quantity }] });
  });
}

export function changeComparison({ id }: Comparison, apply: (draft: Comparison) => unknown): void {
  edit(LABELS.change.label, (draft) => void apply(draft.objects[id] as Comparison));
}

export function stopComparing({ id }: Comparison): void {
  edit(LABELS.stop.label, (draft) => void deleteObjects(draft, [id]));
}

/** Edits the design, and runs it again to the same time. */
export function halveStep(comparison: Comparison, time: number): void {
  const errors = useReadings.getState().standings.map(({ error }) => error);
  rerun(() => {
    edit(LABELS.halve.label, ({ world }) => {
      if (world.formulas?.timeStep !== undefined) removeValue(world, ['formulas', 'timeStep']);
      world.timeStep /= 2;
    });
    useErrorsBefore.setState({ errors, timeStep: currentScene().world.timeStep, comparison, time }, true);
  });
}
