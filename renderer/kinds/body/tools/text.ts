import { createStore } from 'zustand/vanilla';
import type { Vec2 } from '../../../../src/math/vec2';
import { handySize } from '../../../tools/defaults';
import { isDrag } from '../../../tools/dragging';
import type { Pointer, Tool } from '../../../tools/tool';

export interface TextPlace {
  /** The left end of the baseline. */
  start: Vec2;
  /** Of the text, in metres. */
  size: number;
}

/** Where text is being typed on the canvas. */
export const textPlace = createStore<TextPlace | null>(() => null);

/** The height of a capital, in text sizes. */
const CAPITAL = 0.73;

function placeOf(start: Pointer, pointer: Pointer): TextPlace {
  const [[x, y], [toX, toY]] = [start.snapped, pointer.snapped];
  if (!isDrag(start, pointer) || y === toY) return { start: start.snapped, size: handySize(pointer.pixel) / CAPITAL };
  return { start: [Math.min(x, toX), Math.min(y, toY)], size: Math.abs(toY - y) / CAPITAL };
}

export const textTool: Tool = {
  id: 'text',
  title: 'Text',
  hint: 'Click, or drag the height of a capital, and type. Each letter becomes a body.',
  icon: 'M5 7V4h14v3M12 4v16M9 20h6',
  key: 'Shift+A',
  group: 'bodies',
  slot: 'shapes',
  worksInRun: true,
  press(start) {
    let place = placeOf(start, start);
    return {
      move: (pointer) => void (place = placeOf(start, pointer)),
      release: (pointer) => textPlace.setState(placeOf(start, pointer), true),
      cancel() {},
      marks: () => [{ type: 'line', points: [place.start, [place.start[0], place.start[1] + CAPITAL * place.size]] }],
    };
  },
};
