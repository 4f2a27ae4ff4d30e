import { gameInput } from '../playback/controls';
import type { Tool } from '../tools/tool';

/** In a scene that is played with the pointer, a press is a move in the game and grabs nothing. */
export const gameClick: Pick<Tool, 'press' | 'hover'> = {
  press: ({ point }) =>
    gameInput()?.click(point) ? { snaps: false, move() {}, release() {}, cancel() {} } : undefined,
  hover: () =>
    gameInput()?.takesClicks
      ? { cursor: 'crosshair', hint: 'The scene follows the pointer and its clicks.' }
      : undefined,
};
