import type { SceneObject } from '../../src/scene/kinds';
import { grabInput } from '../../src/sim/systems/grab';
import { currentScene, currentSelection, select } from '../editor/document';
import { viewStore } from '../editor/view';
import { editorKindOf } from '../kinds';
import { sendInput } from '../playback/controls';
import { usePlayback } from '../playback/store';
import { loadOf } from '../tools/defaults';
import { objectsAt } from '../tools/picking';
import type { Gesture, Mark, Pointer, Tool } from '../tools/tool';
import { usePresenting } from '../ui/tabs';
import { panning } from './pan';
import { pickAt } from './picking';
import { clickSelection } from './selecting';

/** Generous, as the target may be moving. */
const GRAB_REACH = 10;

const PAUSED = {
  hint: 'Paused. Click to select, or drag a body to move it. Reset returns to the start.',
};
const DESIGN_ONLY = {
  hint: 'This tool works only at the start, so reset first. Meanwhile the pointer pulls things about.',
};

const isLoose = (object: SceneObject): boolean => !object.locked && loadOf(object) !== undefined;

function carrierOf(id: string | undefined): ((start: Pointer) => Gesture) | undefined {
  const object = id === undefined ? undefined : currentScene().objects[id];
  return object && editorKindOf(object).carry?.(object);
}

const reachOf = (pointer: Pointer): number => Math.max(pointer.reach, GRAB_REACH);
const looseAt = (pointer: Pointer): SceneObject | undefined =>
  objectsAt({ ...pointer, reach: reachOf(pointer) }).find(isLoose);
const isPlaying = (): boolean => usePlayback.getState().status === 'playing';

/** The run decides what is caught: it also knows the copies that an emitter has made. */
function grabbing(start: Pointer): Gesture {
  let end = start.point;
  const letGo = (): void => sendInput({ type: 'release' });
  sendInput(grabInput(currentScene(), start.point, reachOf(start) * start.pixel));
  return {
    snaps: false,
    cursor: 'grabbing',
    hint: 'Let go while moving to throw it.',
    move({ point }) {
      end = point;
      sendInput({ type: 'drag', point });
    },
    release: letGo,
    cancel: letGo,
    marks: () => [{ type: 'dot', point: end, look: 'solid' }],
  };
}

/** What the pointer does in a run, where that is not what the Grab tool's own hint says. */
export function runHint(): { hint: string } | undefined {
  if (viewStore.getState().tool !== 'select') return DESIGN_ONLY;
  return isPlaying() ? undefined : PAUSED;
}

/** Stands in for any tool that works only on the design. */
export const grabTool: Tool = {
  id: 'grab',
  title: 'Grab',
  hint: 'Drag a body, rope or cloth to pull it about while it plays. Reset returns to the start.',
  icon: '',
  group: 'pick',
  cursor: 'default',
  snaps: false,
  press(start) {
    const picked = pickAt(start);
    const carry = isPlaying() ? undefined : carrierOf(picked[0]);
    const isLocked = !looseAt(start) && objectsAt(start).some(({ locked }) => locked);
    const gesture = isPlaying() && !isLocked ? grabbing(start) : (carry ?? panning)(start);
    return {
      ...gesture,
      release(pointer) {
        gesture.release(pointer);
        if (!pointer.dragged && !usePresenting.getState())
          select(clickSelection(currentSelection(), picked, pointer.shift));
      },
    };
  },
  hover(pointer) {
    if (isPlaying()) return { cursor: looseAt(pointer) ? 'grab' : 'default' };
    const [id] = pickAt(pointer);
    const marks: Mark[] = id === undefined ? [] : [{ type: 'outline', id }];
    return { marks, cursor: carrierOf(id) ? 'move' : 'default' };
  },
};

/** Stands in for Select in a presentation: it works a run as Grab does, and before there is one it moves the view. */
export const presenterTool: Tool = {
  ...grabTool,
  press: (start) => (usePlayback.getState().status === 'design' ? panning(start) : grabTool.press(start)),
  hover: (pointer) => (isPlaying() ? grabTool.hover?.(pointer) : undefined),
};

export const scissorsTool: Tool = {
  id: 'scissors',
  title: 'Scissors',
  hint: 'While the scene plays, drag across a rope, a cloth or a spring to cut it.',
  icon: 'M3 6.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 17.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M8.5 8.3L21 17M8.5 15.7L21 7',
  key: 'X',
  group: 'pick',
  snaps: false,
  worksInRun: true,
  hover: () => (usePlayback.getState().status === 'design' ? { cursor: 'not-allowed' } : undefined),
  press(start) {
    if (usePlayback.getState().status === 'design') return undefined;
    const points = [start.point];
    return {
      snaps: false,
      move({ point }) {
        sendInput({ type: 'cut', from: points[points.length - 1], to: point });
        points.push(point);
      },
      release() {},
      cancel() {},
      marks: () => [{ type: 'line', points, guide: true }],
    };
  },
};
