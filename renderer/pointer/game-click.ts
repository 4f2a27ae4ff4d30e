import { gameInput } from '../playback/controls';
import type { Gesture, Tool } from '../tools/tool';

const lift = (): void => gameInput()?.lift();

const pressing: Gesture = {
  snaps: false,
  move() {},
  // Moves are sent once a frame, and the last may have come since.
  release({ point }) {
    gameInput()?.movePointer(point);
    lift();
  },
  cancel: lift,
};

/** In a scene that is played with the pointer, a press is a move in the game and grabs nothing. */
export const gameClick: Pick<Tool, 'press' | 'hover'> = {
  press: ({ point }) => (gameInput()?.click(point) ? pressing : undefined),
  hover: () =>
    gameInput()?.takesClicks
      ? { cursor: 'crosshair', hint: 'The scene follows the pointer and its clicks.' }
      : undefined,
};
