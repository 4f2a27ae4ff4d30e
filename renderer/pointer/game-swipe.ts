import { beginSwipe, takesSwipes } from '../../src/playback/swipe';
import type { Scene } from '../../src/scene/scene';
import { currentScene } from '../editor/document';
import { sendInput } from '../playback/controls';
import { usePlayback } from '../playback/store';
import type { Tool } from '../tools/tool';
import { gameClick } from './game-click';

/** How many of a swipe's last points are shown. */
const TAIL = 12;

const game = {
  get scene(): Scene {
    return currentScene();
  },
  get playing(): boolean {
    return usePlayback.getState().status === 'playing';
  },
  send: sendInput,
};

/** Where its author has allowed scissors or the knife, a scene plays here as in its page. Its rules still hear the press. */
export const gameSwipe: Pick<Tool, 'press' | 'hover'> = {
  press(start) {
    if (!takesSwipes(game)) return undefined;
    const [click, cutTo] = [gameClick.press(start), beginSwipe(game, start.point)];
    let points = [start.point];
    return {
      snaps: false,
      move({ point }) {
        cutTo(point);
        points = [...points.slice(-TAIL), point];
      },
      release: (pointer) => click?.release(pointer),
      cancel: () => click?.cancel(),
      marks: () => [{ type: 'line', points }],
    };
  },
  hover: () => (takesSwipes(game) ? { cursor: 'crosshair', hint: 'Swipe across things to cut them.' } : undefined),
};
