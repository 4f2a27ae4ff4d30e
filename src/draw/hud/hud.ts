import { clamp } from '../../math/portable';
import type { Camera } from '../camera';

/** What a game tells its player, as plain data: the canvas and the terminal each show it in their own way. */
export interface Hud {
  scores: { label: string; value: string }[];
  /** `shown` is less than the whole while it is being typed out. */
  message?: { whole: string; shown: string };
  typing?: { done: string; rest: string; mistaken: boolean };
  ending?: { won: boolean; title: string; words: string; hint: string };
  flash?: { color: string; strength: number };
  notices: string[];
}

/** A pixel, scaled with the picture: up for a presentation or a video, and down for a thumbnail. */
export const hudUnit = ({ width, height }: Camera): number =>
  clamp(Math.min(height / 700, width / 900), Math.min(1, width / 640), 3);

/** The first row of scores, in those units from the top. */
export const SCORE_ROW = { middle: 41, height: 34 };
