import { toWorldPoint } from '../../../src/draw/camera';
import { boxAt } from '../../../src/draw/card-layout';
import { type CardBox, cardBoxes } from '../../../src/draw/screen-cards';
import { boundsCorners } from '../../../src/math/bounds';
import { dot, scale, subtract, type Vec2 } from '../../../src/math/vec2';
import type { Card, ScreenCard } from '../../../src/scene/kinds/cards';
import { allowedTextSize, anchorOnCanvas } from '../../editor/screen-cards';
import { currentCamera } from '../../editor/view';
import { currentMoment } from '../../playback/moment';
import { dragEdit } from '../../tools/gestures';
import type { Gesture, Handle, Pointer } from '../../tools/tool';

/** A card in a stack stays in it. Any other keeps its `fixed` corner where it is. */
function resizing(id: string, box: CardBox, fixed: Vec2, diagonal: Vec2, start: Pointer): Gesture {
  return dragEdit({ label: 'Resize', snaps: false }, (draft, pointer) => {
    const { screen } = draft.objects[id] as ScreenCard;
    const growth = dot(subtract(pointer.screen, start.screen), diagonal) / dot(diagonal, diagonal);
    screen.textSize = allowedTextSize(box.textSize * (1 + growth));
    if (!screen.offset) return;
    const [x, y] = scale(diagonal, screen.textSize / box.textSize);
    const resized = boxAt([fixed[0] + Math.min(0, x), fixed[1] + Math.min(0, y)], [Math.abs(x), Math.abs(y)]);
    Object.assign(screen, anchorOnCanvas(resized));
  });
}

/** The corners of a card on the screen. One in the world has a frame, like any other object. */
export function screenHandles({ id }: Card): Handle[] {
  const box = cardBoxes(currentMoment()).get(id);
  if (!box) return [];
  return boundsCorners(box).map((corner, index, corners) => {
    const fixed = corners[(index + 2) % 4];
    const diagonal = subtract(corner, fixed);
    return {
      id: `resize ${Math.sign(diagonal[0])},${-Math.sign(diagonal[1])}`,
      point: toWorldPoint(currentCamera(), corner),
      look: 'square',
      hint: 'Drag to resize the card and its text.',
      cursor: diagonal[0] * diagonal[1] > 0 ? 'nwse-resize' : 'nesw-resize',
      press: (pointer) => resizing(id, box, fixed, diagonal, pointer),
    };
  });
}
