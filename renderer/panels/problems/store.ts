import { create } from 'zustand';
import type { Finding } from '../../../src/scene/checks';
import { ProblemSearch } from '../../../src/scene/problem-search';
import { documentStore, showsAnother } from '../../editor/document';

export const MAX_PROBLEMS = 100;
/** The search waits until edits pause, and then works in slices that fit between frames. */
const PAUSE_MILLISECONDS = 300;
const SLICE_MILLISECONDS = 3;
/** Checking the names of quantities, and the lengths of joints, takes setting up a run, which cannot be sliced. */
const MAX_OBJECTS_TO_SET_UP = 500;

/** Of the design, the gravest first. */
export const useProblems = create<readonly Finding[]>(() => []);

let timer: number | undefined;
let problems = new ProblemSearch();

async function search(): Promise<void> {
  const { design } = documentStore.getState();
  const { findingsOfTrialRun } = await import('../../../src/sim/measure/mistakes');
  if (design !== documentStore.getState().design) return;
  const steps = problems.find(design);
  const found: Finding[] = [];
  const work = (): void => {
    const until = performance.now() + SLICE_MILLISECONDS;
    while (found.length < MAX_PROBLEMS) {
      const { done, value } = steps.next();
      if (done) break;
      if (value) found.push(value);
      if (performance.now() > until) return void (timer = window.setTimeout(work));
    }
    const isWarning = ({ severity }: Finding): number => Number(severity === 'warning');
    if (design.order.length <= MAX_OBJECTS_TO_SET_UP && found.every(isWarning))
      found.push(...findingsOfTrialRun(design));
    useProblems.setState(
      found.sort((a, b) => isWarning(a) - isWarning(b)),
      true,
    );
  };
  work();
}

export function followProblems(): void {
  documentStore.subscribe((now, before) => {
    if (showsAnother(now, before)) {
      useProblems.setState([], true);
      problems = new ProblemSearch();
    }
    if (now.design === before.design && now.editing === before.editing) return;
    clearTimeout(timer);
    if (!now.editing) timer = window.setTimeout(() => void search(), PAUSE_MILLISECONDS);
  });
}
