// What the editor does for its plots.
import { idsInFormula } from '../../../src/scene/formula';
import type { Plot } from '../../../src/scene/kinds/plot';
import { message } from '../../../src/scene/message';
import { hasObject } from '../../../src/scene/scene';
import type { PlotHost } from '../../dom/plot/host';
import { documentStore, edit } from '../../editor/document';
import { goToTime } from '../../playback/controls';
import { t, translateMessage } from '../../ui/i18n';
import { usePresenting } from '../../ui/tabs';
import { usePickedRun } from './RunButton';

const CHANGE = { label: 'Change a plot' };

export function changePlot(id: string, change: (draft: Plot) => unknown): void {
  edit(CHANGE.label, (draft) => void change(draft.objects[id] as Plot));
}

/** Undefined takes a field away. */
export function assign<Block extends object>(block: Block, fields: Partial<Block>): Block {
  for (const key of Object.keys(fields) as (keyof Block)[]) {
    if (fields[key] === undefined) delete block[key];
    else block[key] = fields[key]!;
  }
  return block;
}

/** Whether an object that the scene lacks can be brought back by undoing. */
function wasDeleted(id: string): boolean {
  const { history, position, scene } = documentStore.getState();
  if (hasObject(scene, id)) return false;
  const removes = history.slice(0, position).flatMap((entry) => entry.patches.filter(({ op }) => op === 'remove'));
  return removes.some(({ path }) => path.length === 2 && path[0] === 'objects' && path[1] === id);
}

export const editorHost: PlotHost = {
  t,
  seek: goToTime,
  change(id, fields) {
    if (!usePresenting.getState()) changePlot(id, (draft) => assign(draft, fields));
  },
  solveFit(job, signal, done) {
    const worker = new Worker(new URL('./fit-worker.ts', import.meta.url), { type: 'module', name: 'fit' });
    signal.addEventListener('abort', () => worker.terminate());
    worker.onmessage = ({ data }) => {
      worker.terminate();
      done(data);
    };
    worker.onerror = ({ message: reason }) => done(message('Something went wrong: {{reason}}', { reason }));
    worker.postMessage(job);
  },
  explain(formula, mistake) {
    const [id] = idsInFormula(formula, wasDeleted);
    return id ? t('“{{id}}” was deleted. Undo brings it back.', { id }) : translateMessage(mistake);
  },
  picked: () => usePickedRun.setState(null, true),
};
