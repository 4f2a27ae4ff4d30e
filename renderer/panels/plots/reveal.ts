import { objectsOfKind } from '../../../src/scene/scene';
import { documentStore } from '../../editor/document';
import { showDockTab } from '../../ui/tabs';
import { setEnlarged } from './enlarging';

/** A scene that was saved with plots, a comparison or a sweep opens with them in view. */
export function revealPlotsOnOpening(): void {
  documentStore.subscribe(({ scene, generation }, previous) => {
    if (generation === previous.generation) return;
    setEnlarged(false);
    if (objectsOfKind(scene, 'comparison').length > 0) showDockTab('compare');
    else if (objectsOfKind(scene, 'plot').some((plot) => !plot.hidden)) showDockTab('plots');
    else if (objectsOfKind(scene, 'sweep').length > 0) showDockTab('sweep');
  });
}
