import { Orbit, Telescope } from 'lucide-react';
import { deleteObjects } from '../../../src/scene/edit';
import { sameData } from '../../../src/scene/field-path';
import { setCircularOrbits } from '../../../src/scene/operations/orbits';
import { objectsOfKind } from '../../../src/scene/scene';
import { worldSchema } from '../../../src/scene/world';
import { currentScene, currentSelection, edit } from '../../editor/document';
import { newScene } from '../../editor/new-scene';
import { selectedOfKind } from '../../editor/selection-edits';
import { currentCamera, setCamera } from '../../editor/view';
import { setSpeed } from '../../playback/controls';
import type { KindCommand } from '../kind';

const HOUR = 3600;
const ASTRONOMICAL_UNIT = 1.496e11;
const NIGHT = '#0b1020';

/**
 * No floor and no gravity but the bodies' own. An empty scene gets the scale of the solar system. Bodies that were
 * already drawn are metres wide and would not notice the real G, so they get G = 1.
 */
function applySpacePreset(): void {
  const floor = newScene().objects.floor;
  const isEmpty = objectsOfKind(currentScene(), 'body').every((body) => sameData(body, floor));
  const real = { timeStep: HOUR, playbackSpeed: 30 * 24 * HOUR };
  edit('Space preset', (draft) => {
    const { attraction, background } = worldSchema.parse({
      attraction: isEmpty ? {} : { G: 1 },
      background: { color: NIGHT },
    });
    if (sameData(currentScene().objects.floor, floor)) deleteObjects(draft, ['floor']);
    Object.assign(draft.world, { gravity: [0, 0], groundFriction: 0 }, isEmpty && real);
    draft.world.attraction ??= attraction;
    draft.world.background ??= background;
    delete draft.world.air;
    return [];
  });
  if (!isEmpty) return;
  setSpeed(real.playbackSpeed);
  setCamera({ center: [0, 0], zoom: currentCamera().height / (3 * ASTRONOMICAL_UNIT) });
}

export const spaceCommands: KindCommand[] = [
  {
    id: 'object.circularOrbit',
    title: 'Circular orbit',
    menu: 'object',
    group: 'games',
    context: 'selection',
    icon: Orbit,
    enabled: () => selectedOfKind('body', 1).length > 0,
    run: () => edit('Circular orbit', (draft) => setCircularOrbits(draft, currentSelection())),
  },
  {
    id: 'world.spacePreset',
    title: 'Space preset',
    menu: 'object',
    group: 'games',
    icon: Telescope,
    run: applySpacePreset,
  },
];
