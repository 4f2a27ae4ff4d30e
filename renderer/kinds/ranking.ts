import type { Ranking } from '../../src/scene/kinds/cards';
import { findObject, objectsOfKind } from '../../src/scene/scene';
import { currentScene, currentSelection } from '../editor/document';
import { placingCard } from '../tools/cards';
import type { Tool } from '../tools/tool';
import { cardEditing } from './card';
import { type EditorKind, toolIcon } from './kind';

/** It starts with the tag of what is selected, and with the newest region as its finish. */
function firstSettings(): Pick<Ranking, 'tag' | 'finish'> {
  const scene = currentScene();
  const tag = currentSelection()
    .map((id) => findObject(scene, id, 'body'))
    .find((body) => body?.tag && !body.sensor)?.tag;
  const finish = objectsOfKind(scene, 'body').findLast(({ sensor }) => sensor)?.id;
  return { ...(tag && { tag }), ...(finish && { finish }) };
}

const rankingTool: Tool = {
  id: 'ranking',
  title: 'Ranking',
  hint: 'Click to place a table of who finishes first, or who leads.',
  icon: 'M3 20v-7h6v7M9 20V6h6v14M15 20v-10h6v10M2 20h20',
  slot: 'cards',
  snaps: false,
  group: 'measure',
  worksInRun: true,
  press: () => placingCard('Add a ranking', { kind: 'ranking', ...firstSettings() }),
};

export const rankingEditing: EditorKind<Ranking> = {
  ...cardEditing,
  icon: () => toolIcon(rankingTool),
  tools: [rankingTool],
};
