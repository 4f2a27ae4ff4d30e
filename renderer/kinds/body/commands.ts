import {
  ArrowDownToLine,
  Combine,
  PaintBucket,
  Spline,
  SquaresIntersect,
  SquaresSubtract,
  SquaresUnite,
  Ungroup,
  Wrench,
} from 'lucide-react';
import type { Body } from '../../../src/scene/kinds/body';
import { intersectBodies, subtractBodies, uniteBodies } from '../../../src/scene/operations/combine';
import { glueBodies } from '../../../src/scene/operations/glue';
import { takeApart } from '../../../src/scene/operations/take-apart';
import {
  crossesItself,
  fillBelow,
  isTerrain,
  isUnfilled,
  repairOutlines,
  terrainToPaths,
} from '../../../src/scene/operations/outlines';
import { findObject, type Scene } from '../../../src/scene/scene';
import type { Command } from '../../commands/command';
import { edit } from '../../editor/document';
import { perSelection } from '../../editor/per-selection';
import { designSelection, inDesign } from '../../tools/design';
import type { KindCommand } from '../kind';
import { dropSelection } from './flush';
import { raceCommand } from './lanes';
import { arrowCommands, stickyCommand } from './switches';

const unlockedBodies = perSelection((scene) => designSelection().flatMap((id) => findObject(scene, id, 'body') ?? []));

const selectedBodies = (): readonly Body[] => (inDesign() ? unlockedBodies() : []);
const severalBodies = (): boolean => selectedBodies().length >= 2;

interface Operation extends Pick<Command, 'id' | 'title' | 'icon' | 'keys' | 'enabled'> {
  operate(draft: Scene, ids: readonly string[]): readonly string[] | void;
}

export function shapeCommand({ operate, ...command }: Operation): KindCommand {
  return {
    ...command,
    menu: 'object',
    group: 'shape',
    context: 'selection',
    run: () => edit(command.title, (draft) => operate(draft, designSelection())),
  };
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
    id: 'shape.fillBelow', title: 'Fill below', icon: PaintBucket, operate: fillBelow,
    enabled: () => selectedBodies().some(({ shapes }) => shapes.some(isUnfilled)),
  },
  { id: 'shape.path', title: 'Turn into a path', icon: Spline, operate: terrainToPaths, enabled: () => selectedBodies().some(isTerrain) },
];

export const bodyCommands: KindCommand[] = [
  {
    id: 'object.drop',
    title: 'Drop onto the surface below',
    menu: 'object',
    group: 'place',
    context: 'selection',
    icon: ArrowDownToLine,
    keys: ['End', 'Mod+ArrowDown'],
    enabled: () => selectedBodies().length > 0,
    run: dropSelection,
  },
  raceCommand,
  stickyCommand,
  ...operations.map(shapeCommand),
  ...arrowCommands,
];
