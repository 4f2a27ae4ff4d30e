// A pointer that the arrow keys move and Enter presses, so that every tool works without a mouse.
import { panned, toScreen } from '../../src/draw/camera';
import { clamp } from '../../src/math/portable';
import { add, scale, subtract, type Vec2 } from '../../src/math/vec2';
import { currentSelection } from '../editor/document';
import { gridAt } from '../editor/rounding';
import { snapToGrid } from '../editor/snapping';
import { currentCamera, setCamera, viewStore } from '../editor/view';
import { usePlayback } from '../playback/store';
import { gestureState, isTyping, pointerDown, pointerMove, pointerUp } from './controller';
import { feedbackStore } from './feedback';
import type { PointerInput } from './read';

export const ARROW_DIRECTIONS: Record<string, Vec2> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** It pans the view when it comes within this many pixels of an edge. */
const EDGE_MARGIN = 24;

/** Whether the last Enter pressed at the place where the pointer still is. */
let justPressed = false;

/** The mouse has taken over. */
export function dropKeyboardPointer(): void {
  if (feedbackStore.getState().keyboardPointer) feedbackStore.setState({ keyboardPointer: null });
}

function place(): Vec2 {
  const { center, zoom } = currentCamera();
  return feedbackStore.getState().keyboardPointer ?? snapToGrid(viewStore.getState().pointer ?? center, 1 / zoom);
}

function goTo(point: Vec2): PointerInput {
  const camera = currentCamera();
  const screen = toScreen(camera, point);
  const inside: Vec2 = [
    clamp(screen[0], EDGE_MARGIN, camera.width - EDGE_MARGIN),
    clamp(screen[1], EDGE_MARGIN, camera.height - EDGE_MARGIN),
  ];
  if (inside[0] !== screen[0] || inside[1] !== screen[1]) setCamera(panned(camera, subtract(inside, screen)));
  feedbackStore.setState({ keyboardPointer: point });
  pointerMove({ screen: inside });
  return { screen: inside };
}

/** For when the keyboard has brought the focus to the canvas. */
export function showKeyboardPointer(): void {
  const { center, zoom } = currentCamera();
  if (!gestureState()) goTo(feedbackStore.getState().keyboardPointer ?? snapToGrid(center, 1 / zoom));
}

/** The first Enter presses and the second releases. In a gesture of many clicks, each is a click, and two in one place end it. */
function enter(shift: boolean): void {
  const at = { ...goTo(place()), shift };
  const before = gestureState();
  if (before !== 'dragging') pointerDown(at, { clicks: before && justPressed ? 2 : 1 });
  const isSelecting = viewStore.getState().tool === 'select';
  if (before === 'dragging' || isSelecting || gestureState() !== 'dragging') pointerUp(at);
  justPressed = true;
}

/** Returns whether it used the key. With the Select tool and a selection, the arrows nudge that instead. */
export function keyboardPointerKey(key: string, { shift = false, mod = false, alt = false } = {}): boolean {
  const isShown = feedbackStore.getState().keyboardPointer !== null;
  // The mouse is in the middle of something, or the keys may belong to the scene.
  if (mod || (gestureState() && !isShown) || usePlayback.getState().status !== 'design') return false;
  if (key === 'Enter' && !isTyping() && (isShown || viewStore.getState().pointer === null)) {
    enter(shift);
    return true;
  }
  const direction = ARROW_DIRECTIONS[key];
  if (!direction || (viewStore.getState().tool === 'select' && currentSelection().length > 0 && !alt)) return false;
  const { snap, major } = gridAt(1 / currentCamera().zoom);
  goTo(snapToGrid(add(place(), scale(direction, shift ? major : snap)), 1 / currentCamera().zoom));
  justPressed = false;
  return true;
}
