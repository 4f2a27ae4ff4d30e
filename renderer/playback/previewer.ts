import { differenceOf } from '../../src/scene/difference';
import { sameData } from '../../src/scene/field-path';
import { createScene, findObject, type Scene } from '../../src/scene/scene';
import type { Preview } from '../../src/sim/measure/readings';
import { watchlistOf } from '../../src/sim/measure/watchlist';
import { documentStore } from '../editor/document';
import { showReadings, useReadings } from './readings-store';
import { WorkerLink } from './link';
import { showFrame, usePlayback } from './store';

/** Beyond these, a preview would be too short to help, or too tangled, and would slow the editing. */
const MAX_OBJECTS = 2000;
const MAX_PATHS = 30;

const NOTHING = createScene();

const link = new WorkerLink();
/** What the worker was last asked about. */
let asked: { scene: Scene; bodies: string[] } | undefined;
/** The scene that the worker holds. */
let held = NOTHING;

function wanted(): typeof asked {
  const { scene, selection } = documentStore.getState();
  if (usePlayback.getState().status !== 'design' || scene.order.length > MAX_OBJECTS) return undefined;
  const moves = (id: string): boolean => {
    const body = findObject(scene, id, 'body');
    return body !== undefined && body.motion !== 'static' && !body.template;
  };
  const bodies = useReadings.getState().showPreview && selection.length <= MAX_PATHS ? selection.filter(moves) : [];
  const watchlist = watchlistOf(scene);
  const isWatched = bodies.length + watchlist.bodies.length + watchlist.formulas.length > 0;
  return isWatched || scene.world.integrator !== 'auto' ? { scene, bodies } : undefined;
}

function show(preview: Preview | null): void {
  if (preview === useReadings.getState().preview) return;
  if (usePlayback.getState().status !== 'design') return useReadings.setState({ preview: null });
  showReadings(preview?.readings ?? null);
  useReadings.setState({ preview, readings: preview?.readings ?? null });
  showFrame(null);
}

function refresh(): void {
  const next = wanted();
  if (!next) {
    asked = undefined;
    return show(null);
  }
  if (link.busy || (next.scene === asked?.scene && sameData(next.bodies, asked.bodies))) return;
  asked = next;
  const request = { difference: differenceOf(held, next.scene), bodies: next.bodies };
  held = next.scene;
  void link
    .call('preview', request)
    // A design that cannot run has no preview. Play, and the list of problems, say why.
    .catch(() => ((held = NOTHING), null))
    .then((preview) => {
      if (asked) show(preview);
      refresh();
    });
}

/** Keeps the design's preview current: the paths of the selected bodies, and what the instruments read at the start. */
export function installPreviewer(): void {
  documentStore.subscribe((state, previous) => {
    if (state.generation !== previous.generation) show(null);
    refresh();
  });
  usePlayback.subscribe((state, previous) => state.status !== previous.status && refresh());
  useReadings.subscribe((state, previous) => state.showPreview !== previous.showPreview && refresh());
}
