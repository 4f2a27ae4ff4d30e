import { Combine, Mountain, SquaresIntersect, SquaresSubtract, SquaresUnite, Ungroup, Wrench } from 'lucide-react';
import type { Body } from '../../src/scene/kinds/body';
import { intersectBodies, subtractBodies, uniteBodies } from '../../src/scene/operations/combine';
import { glueBodies, takeApart } from '../../src/scene/operations/glue';
import { crossesItself, pathsToTerrain, repairOutlines } from '../../src/scene/operations/outlines';
import { findObject, type Scene } from '../../src/scene/scene';
import type { Command } from '../commands/command';
import { currentScene, edit } from '../editor/document';
import { unlocked } from '../editor/flags';
import { perSelection } from '../editor/per-selection';
import { usePlayback } from '../playback/store';

const unlockedIds = perSelection((_, selection) => unlocked(selection));
const unlockedBodies = perSelection((scene) => unlockedIds().flatMap((id) => findObject(scene, id, 'body') ?? []));

/** These commands go by where things are in the design, which in a run is not where they are seen. */
const inDesign = (): boolean => usePlayback.getState().status === 'design';

export const designSelection = (): readonly string[] => (inDesign() ? unlockedIds() : []);
const selectedBodies = (): readonly Body[] => (inDesign() ? unlockedBodies() : []);
const severalBodies = (): boolean => selectedBodies().length >= 2;

interface Operation extends Pick<Command, 'id' | 'title' | 'icon' | 'keys' | 'enabled'> {
  operate(draft: Scene, ids: readonly string[]): readonly string[] | void;
}

// prettier-ignore
const operations: Operation[] = [
  { id: 'shape.unite', title: 'Union', icon: SquaresUnite, keys: ['Alt+Shift+U'], enabled: severalBodies, operate: uniteBodies },
  { id: 'shape.subtract', title: 'Subtract', icon: SquaresSubtract, keys: ['Alt+Shift+S'], enabled: severalBodies, operate: subtractBodies },
  { id: 'shape.intersect', title: 'Intersect', icon: SquaresIntersect, keys: ['Alt+Shift+I'], enabled: severalBodies, operate: intersectBodies },
  { id: 'shape.glue', title: 'Glue together', icon: Combine, keys: ['Mod+J'], enabled: severalBodies, operate: glueBodies },
  {
    id: 'shape.takeApart', title: 'Take apart', icon: Ungroup, keys: ['Mod+Shift+J'], operate: takeApart,
    enabled: () => selectedBodies().some(({ shapes }) => shapes.length > 1),
  },
  {
    id: 'shape.repair', title: 'Repair outline', icon: Wrench, operate: repairOutlines,
    enabled: () => selectedBodies().some(({ shapes }) => shapes.some(crossesItself)),
  },
  {
    id: 'shape.terrain', title: 'Turn into terrain', icon: Mountain, operate: pathsToTerrain,
    enabled: () => designSelection().some((id) => findObject(currentScene(), id, 'path')),
  },
];

export const shapeCommands: Command[] = operations.map(({ operate, ...command }) => ({
  ...command,
  menu: 'object',
  group: 'shape',
  context: 'selection',
  run: () => edit(command.title, (draft) => operate(draft, designSelection())),
}));
