import type { ObjectOf } from '../../src/scene/kinds';
import { placingCard } from '../tools/cards';
import type { Tool } from '../tools/tool';
import { cardEditing } from './card';
import { type EditorKind, toolIcon } from './kind';

const energyBarsTool: Tool = {
  id: 'energyBars',
  title: 'Energy bars',
  hint: 'Click to place bars of the scene’s energy by kind.',
  icon: 'M4 4v16M8 6.5h11M8 12h5M8 17.5h8',
  key: 'Shift+Q',
  slot: 'cards',
  snaps: false,
  group: 'measure',
  worksInRun: true,
  press: () => placingCard('Add energy bars', { kind: 'energyBars' }),
};

export const energyBarsEditing: EditorKind<ObjectOf<'energyBars'>> = {
  ...cardEditing,
  icon: () => toolIcon(energyBarsTool),
  tools: [energyBarsTool],
};
