import { gameClick } from './game-click';
import { instrumentCards, sliderKnobs } from './instruments';
import type { Widget } from './tool';

/** They are offered each press before the Select tool is, in the design and in a run alike. */
// prettier-ignore
export const widgets: readonly Widget[] = [
  sliderKnobs,
  gameClick,
  instrumentCards,
];
