// What meters, notes and other cards of text share.
import { toWorldPoint } from '../../src/draw/camera';
import { objectBounds } from '../../src/draw/geometry';
import { tidyPoint } from '../../src/math/tidy';
import type { Vec2 } from '../../src/math/vec2';
import { addObject, type NewObject } from '../../src/scene/edit';
import { plainScene } from '../../src/scene/edit/draft';
import type { Scene } from '../../src/scene/scene';
import { currentSelection } from '../editor/document';
import { significant } from '../editor/rounding';
import { currentCamera, setTool } from '../editor/view';
import { dragEdit } from './gestures';
import { boundsFrame, type SelectionFrame } from './selection-frame';
import type { Gesture, Pointer } from './tool';

const TEXT_PIXELS = 15;

/** A new card looks the same size at any zoom. */
export const cardTextSize = (): number => significant(TEXT_PIXELS / currentCamera().zoom, 2);

/** A click places it, and a drag carries it to its place. */
export function placingCard(
  label: string,
  make: (pointer: Pointer) => NewObject,
  placed?: (id: string) => void,
): Gesture {
  const drag = dragEdit({ label, onClick: true, snaps: false }, (draft, pointer) => [addObject(draft, make(pointer))]);
  return {
    ...drag,
    release(pointer) {
      drag.release(pointer);
      // Not from within the gesture, which a change of tool would cancel.
      queueMicrotask(() => setTool('select'));
      placed?.(currentSelection()[0]);
    },
  };
}

export const cardAt = (point: Vec2): { position: Vec2; textSize: number } => ({
  position: tidyPoint(point),
  textSize: cardTextSize(),
});

/** In pixels. */
const CARD_CORNER: Vec2 = [16, 16];

const CARD_GAP = 8;

const CARD_ROOM: Vec2 = [230, 64];

/** The first free place for a card, down the left of the canvas and then further right. */
function freeCorner(scene: Scene): Vec2 {
  const camera = currentCamera();
  const cards = Object.values(scene.objects).filter((object) => 'textSize' in object);
  const taken = cards.flatMap((card) => objectBounds(card, { scene, frame: null }) ?? []);
  for (let x = CARD_CORNER[0]; x < camera.width - CARD_ROOM[0]; x += CARD_ROOM[0] + CARD_GAP) {
    for (let y = CARD_CORNER[1]; y < camera.height - CARD_ROOM[1]; y += CARD_GAP) {
      const [left, top] = toWorldPoint(camera, [x, y - CARD_GAP / 2]);
      const [right, bottom] = toWorldPoint(camera, [x + CARD_ROOM[0], y + CARD_ROOM[1]]);
      const isFree = taken.every((box) => box.maxX < left || box.minX > right || box.maxY < bottom || box.minY > top);
      if (isFree) return toWorldPoint(camera, [x, y]);
    }
  }
  return camera.center;
}

type NewCard = Extract<NewObject, { textSize?: number }>;

export function placeCard(draft: Scene, card: NewCard, stem?: string): string {
  return addObject(draft, { ...card, position: freeCorner(plainScene(draft)), textSize: cardTextSize() }, stem);
}

/** Resizing a card sizes its text, which is always upright. */
export const cardFrame = ({ id }: { id: string }): SelectionFrame | undefined =>
  boundsFrame([id], { free: false, upright: true });
