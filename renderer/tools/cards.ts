// What meters, notes and other cards of text share.
import { boxAt } from '../../src/draw/card-layout';
import { objectBounds } from '../../src/draw/geometry';
import { drawingOf } from '../../src/draw/kinds';
import { boxesOverlap } from '../../src/draw/readouts/label-layout';
import { scale, type Vec2 } from '../../src/math/vec2';
import { addObject, type NewObject } from '../../src/scene/edit';
import { plainScene } from '../../src/scene/edit/draft';
import { CORNERS, isOnScreen, type ScreenCard } from '../../src/scene/kinds/cards';
import { objectFilter, type Scene } from '../../src/scene/scene';
import { currentSelection } from '../editor/document';
import { anchorOnCanvas } from '../editor/screen-cards';
import { setTool } from '../editor/view';
import { currentMoment } from '../playback/moment';
import { dragEdit } from './gestures';
import type { Gesture } from './tool';

type NewCard = Extract<NewObject, { textSize?: number }>;

const worldCards = objectFilter((object) => !!drawingOf(object).cardSize && !isOnScreen(object) && !object.hidden);

/** A click places it, and a drag carries it to its place. One that `stacks` goes to the corner on a click. */
export function placingCard(
  label: string,
  card: NewCard,
  { stacks, placed }: { stacks?: boolean; placed?(id: string): void } = {},
): Gesture {
  const drag = dragEdit({ label, onClick: true, snaps: false }, (draft, { screen, dragged }) => {
    const id = placeCard(draft, card);
    if (dragged || !stacks) moveCornerTo(draft, id, screen);
    return [id];
  });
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

function coversWorldCard(scene: Scene, id: string): boolean {
  const view = { ...currentMoment(), scene };
  const own = objectBounds(scene.objects[id], view)!;
  return worldCards(scene).some((other) => boxesOverlap(own, objectBounds(other, view)!));
}

/** Adds a card that stays on the screen, stacked in the first corner where it covers no card that lies in the world. */
export function placeCard(draft: Scene, card: NewCard, stem?: string): string {
  const id = addObject(draft, { ...card, screen: {} }, stem);
  const { screen } = draft.objects[id] as ScreenCard;
  for (const corner of CORNERS) {
    screen.corner = corner;
    if (!coversWorldCard(plainScene(draft), id)) break;
  }
  return id;
}

function moveCornerTo(draft: Scene, id: string, point: Vec2): void {
  const card = draft.objects[id];
  if (!isOnScreen(card)) return;
  const shape = drawingOf(card).cardSize!(card, { scene: plainScene(draft), frame: null });
  Object.assign(card.screen, anchorOnCanvas(boxAt(point, scale(shape, card.screen.textSize))));
}
