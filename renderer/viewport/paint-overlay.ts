import { toScreen } from '../../src/draw/camera';
import { hasEnded } from '../../src/draw/hud/read';
import type { PaintContext } from '../../src/draw/kind';
import { paintScreenCards } from '../../src/draw/paint';
import { cardBoxes } from '../../src/draw/screen-cards';
import { polar, traceLine } from '../../src/draw/trace';
import { hasObject } from '../../src/scene/scene';
import { currentSelection } from '../editor/document';
import { viewStore } from '../editor/view';
import { editorKindOf } from '../kinds';
import { feedbackStore } from '../pointer/feedback';
import { visibleHandles } from '../pointer/handles';
import type { Mark } from '../tools/tool';
import { canvasOverlays } from './overlays';
import { paintScaleBar } from './paint-grid';
import { paintMarks, paintOutlines } from './paint-marks';

/** With more objects than this selected, their marks, such as velocity arrows, would hide them. */
const MAX_MARKED = 24;

function selectionMarks({ scene, frame, camera }: PaintContext, ids: readonly string[]): Mark[] {
  if (frame || ids.length > MAX_MARKED) return [];
  return ids.flatMap((id): Mark[] => {
    const object = hasObject(scene, id) ? scene.objects[id] : undefined;
    return (object && !object.hidden && editorKindOf(object).marks?.(object, scene, 1 / camera.zoom)) || [];
  });
}

function handleMarks(): Mark[] {
  const { busy } = feedbackStore.getState();
  const { activeHandle } = viewStore.getState();
  // During a gesture only the handles of points stay, as the others would trail behind the pointer's own marks.
  const handles = busy && !activeHandle?.includes('point') ? [] : visibleHandles();
  return [
    ...handles.flatMap((handle) => handle.marks ?? []),
    ...handles.toReversed().map(({ id, point, look, remove }): Mark => ({
      type: 'dot',
      point,
      look: remove && id === activeHandle ? 'solid' : look,
    })),
  ];
}

function paintKeyboardPointer(context: PaintContext): void {
  const { keyboardPointer } = feedbackStore.getState();
  if (!keyboardPointer) return;
  const { painter, camera, theme } = context;
  const center = toScreen(camera, keyboardPointer);
  painter.begin();
  for (const quarter of [0, 1, 2, 3])
    traceLine(
      context,
      [4, 14].map((reach) => polar(center, reach, (quarter * Math.PI) / 2)),
    );
  painter.stroke(theme.background, 4);
  painter.stroke(theme.ink, 1.5);
}

/** The outline and the path preview of what lies in the world go under the cards on the screen. */
function paintSelection(context: PaintContext, selection: readonly string[]): void {
  paintOutlines(context, selection, 2);
  const cards = cardBoxes(context);
  if (selection.length === 0 || cards.size === 0) return;
  paintScreenCards(context);
  paintOutlines(
    context,
    selection.filter((id) => cards.has(id)),
    2,
  );
}

/** Everything that answers the pointer: it is repainted far more often than the scene beneath. */
export function paintOverlay(context: PaintContext): void {
  const selection = currentSelection();
  for (const overlay of canvasOverlays) overlay.paint(context);
  // The words that end a game are in the layer beneath, and a followed player is right behind them.
  if (!hasEnded(context)) paintSelection(context, selection);
  paintMarks(context, [...selectionMarks(context, selection), ...handleMarks(), ...feedbackStore.getState().marks]);
  paintKeyboardPointer(context);
  paintScaleBar(context);
}
