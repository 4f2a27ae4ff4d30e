import { isInstrument, isObserver } from '../../src/scene/instruments';
import type { SceneObject } from '../../src/scene/kinds';
import { editorKindOf } from '../kinds';
import { currentFrame, usePlayback } from '../playback/store';
import { objectsAt } from '../tools/picking';
import type { Pointer, Widget } from '../tools/tool';
import { gameClick } from './game-click';
import { gameSwipe } from './game-swipe';
import { selectTool } from './select';

function topAt(pointer: Pointer): SceneObject | undefined {
  return objectsAt(pointer)[0];
}

/** What the topmost object offers itself, such as a slider's knob. */
const ownWidget: Widget = {
  hover(pointer) {
    const top = topAt(pointer);
    return top && editorKindOf(top).widget?.(top).hover?.(pointer);
  },
  press(pointer) {
    const top = topAt(pointer);
    return top && editorKindOf(top).widget?.(top).press(pointer);
  },
};

const opening: Widget = {
  press(pointer) {
    const top = pointer.clicks === 2 ? topAt(pointer) : undefined;
    if (!top || top.locked) return undefined;
    const { open } = editorKindOf(top);
    return open && { snaps: false, move() {}, cancel() {}, release: () => open(top) };
  },
};

function isOnInstrumentInRun(pointer: Pointer): boolean {
  const top = currentFrame() ? topAt(pointer) : undefined;
  if (!top || top.locked) return false;
  if ('textSize' in top) return true;
  // A centre of mass or a pivot lies on the very spot where its body is taken hold of.
  return isInstrument(top) && (!isObserver(top) || usePlayback.getState().status !== 'playing');
}

/** In a run, when nothing else can be moved, instruments still can. */
const instrumentsInRun: Widget = {
  hover: (pointer) => (isOnInstrumentInRun(pointer) ? { cursor: 'move' } : undefined),
  press: (pointer) => (isOnInstrumentInRun(pointer) ? selectTool.press(pointer) : undefined),
};

/** Those that work the scene, and do not edit it. */
export const audienceWidgets: readonly Widget[] = [ownWidget, gameSwipe, gameClick];

/** They are offered each press before the Select tool is, in the design and in a run alike. */
// prettier-ignore
export const widgets: readonly Widget[] = [
  ...audienceWidgets,
  opening,
  instrumentsInRun,
];
