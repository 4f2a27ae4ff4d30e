/** In a key trigger, it stands for every key. */
export const ANY_KEY = 'any';
/** No key has this code, so what is bound to it stays off. */
export const NO_KEY = 'None';
/** Starts again once a game is won or lost. */
export const PLAY_AGAIN_KEY = 'Enter';

/** What an object takes from the player. */
export interface Inputs {
  /** Keys by their place, as in `KeyboardEvent.code`. */
  codes?: readonly string[];
  /** Every key that types a character. */
  characters?: boolean;
  pointer?: boolean;
  clicks?: boolean;
}

/** What formulas call the pointer's position, the vector of its latest drag, and whether it is pressed. */
export const POINTER_NAMES: readonly string[] = ['pointer.x', 'pointer.y', 'pointer.dx', 'pointer.dy', 'pointer.down'];

/** Whether a formula anywhere in `data` reads the pointer. */
export const readsPointer = (data: unknown): boolean => /\bpointer\.(d?[xy]|down)\b/.test(JSON.stringify(data));
