// Edits of the cards that stay on the screen. `view` is the moment as it is seen, and places are in its pixels.
import { anchorOf, boxAt } from '../../src/draw/card-layout';
import type { Moment } from '../../src/draw/kind';
import { cardBoxes, placedCard } from '../../src/draw/screen-cards';
import { toScreen } from '../../src/draw/camera';
import { cameraAtStart } from '../../src/draw/following';
import { drawingOf } from '../../src/draw/kinds';
import { boxesOverlap } from '../../src/draw/readouts/label-layout';
import type { Bounds } from '../../src/math/bounds';
import { clamp } from '../../src/math/portable';
import { tidyPoint } from '../../src/math/tidy';
import { add, scale, type Vec2 } from '../../src/math/vec2';
import { type Card, isOnScreen, SCREEN_TEXT_SIZE, type ScreenCard } from '../../src/scene/kinds/cards';
import type { Scene } from '../../src/scene/scene';
import { significant } from './rounding';
import { currentCamera } from './view';

/** In pixels: as far as a drag, or a switch from the world, takes a card's text. */
const TEXT_SIZES = { least: 8, greatest: 96 };

const canvasSize = (): Vec2 => [currentCamera().width, currentCamera().height];

export const anchorOnCanvas = (box: Bounds): ReturnType<typeof anchorOf> => anchorOf(box, canvasSize());

export const allowedTextSize = (pixels: number): number =>
  significant(clamp(pixels, TEXT_SIZES.least, TEXT_SIZES.greatest), 3);

/** Moves the cards on the screen among `ids`, and takes them out of their stacks. `copies` go in their stead, if given. */
export function shiftOnScreen(
  draft: Scene,
  view: Moment,
  ids: readonly string[],
  pixels: Vec2,
  copies?: ReadonlyMap<string, string>,
): void {
  if (pixels[0] === 0 && pixels[1] === 0) return;
  const chosen = cardBoxes(view).size > 0 ? new Set(ids) : undefined;
  for (const [id, { minX, minY, maxX, maxY }] of cardBoxes(view)) {
    if (!chosen?.has(id)) continue;
    const { screen } = draft.objects[copies?.get(id) ?? id] as ScreenCard;
    Object.assign(screen, anchorOnCanvas(boxAt(add([minX, minY], pixels), [maxX - minX, maxY - minY])));
  }
}

/** The pixels that a shift in the world comes to. */
export const pixelsOf = ([x, y]: Vec2): Vec2 => scale([x, -y], currentCamera().zoom);

/** It looks as it did, unless it was out of sight: then it joins the stack. */
export function putOnScreen(card: Card, view: Moment): void {
  if (isOnScreen(card)) return;
  const camera = currentCamera();
  const textSize = allowedTextSize(card.textSize * camera.zoom);
  const box = boxAt(
    toScreen(cameraAtStart(camera), card.position),
    scale(drawingOf(card).cardSize!(card, view), textSize),
  );
  card.screen = boxesOverlap(box, boxAt([0, 0], canvasSize()))
    ? { ...anchorOnCanvas(box), textSize }
    : { corner: 'top-left', textSize: SCREEN_TEXT_SIZE };
}

/** It looks as it did until the view moves. */
export function putInWorld(card: Card, view: Moment): void {
  if (!card.screen) return;
  const { position, textSize } = placedCard(card, view);
  Object.assign(card, { position: tidyPoint(position), textSize: significant(textSize, 4) });
  delete (card as Card).screen;
}
