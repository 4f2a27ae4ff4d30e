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
