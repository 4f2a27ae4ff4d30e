import { wantedInputsOf } from '../../src/sim/systems/controls/player-input';
import { currentScene } from '../editor/document';
import { sendInput } from '../playback/controls';
import { usePlayback } from '../playback/store';
import type { Tool } from './tool';

function isPointerGame(): boolean {
  if (usePlayback.getState().status !== 'playing') return false;
  const { clicks, pointer } = wantedInputsOf(currentScene());
  return clicks || pointer;
}

/** In a scene that is played with the pointer, a press is a move in the game and grabs nothing. */
export const gameClick: Pick<Tool, 'press' | 'hover'> = {
  press({ point }) {
    if (!isPointerGame()) return undefined;
    sendInput({ type: 'click', point });
    return { snaps: false, move() {}, release() {}, cancel() {} };
  },
  hover: () =>
    isPointerGame() ? { cursor: 'crosshair', hint: 'The scene follows the pointer and its clicks.' } : undefined,
};
